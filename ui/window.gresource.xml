<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/levelwright/Levelwright">
    <file>lw-game-dialog.ui</file>
    <file>lw-level-list.ui</file>
    <file>lw-level-row.ui</file>
    <file>lw-live-panel.ui</file>
    <file>lw-side-panel.ui</file>
    <file>lw-window.ui</file>
    <file alias="gtk/help-overlay.ui">lw-shortcuts.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/app.levelwright.Levelwright.svg">icons/app.levelwright.Levelwright.svg</file>
  </gresource>
</gresources>
