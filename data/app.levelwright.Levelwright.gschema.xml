<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="levelwright">
  <schema id="app.levelwright.Levelwright" path="/app/levelwright/Levelwright/">
    <key name="window-size" type="(ii)">
      <default>(1240, 800)</default>
      <summary>Window size</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
  </schema>
</schemalist>
