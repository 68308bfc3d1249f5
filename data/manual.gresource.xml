<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/levelwright/Levelwright">
    <file>lw-manual.ui</file>
    <file compressed="true">sample-pack.xml</file>
    <file compressed="true">docs/README.md</file>
  </gresource>
</gresources>
