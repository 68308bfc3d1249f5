<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-levelwright-pack+xml">
    <comment>Levelwright level pack</comment>
    <sub-class-of type="application/xml"/>
    <icon name="app.levelwright.Levelwright"/>
    <!-- With *.xml here, GIO would take every XML file for a pack. -->
    <glob pattern="*.pack.xml"/>
    <magic priority="60">
      <match type="string" value="&lt;pack version=" offset="0:256"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-kmahjongg-layout">
    <comment>KMahjongg layout</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60">
      <match type="string" value="kmahjongg-layout-v1." offset="0"/>
    </magic>
  </mime-type>
</mime-info>
