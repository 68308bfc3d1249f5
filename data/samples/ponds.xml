<?xml version="1.0" encoding="UTF-8"?>
<pack version="1" name="Sample Ponds" author="" min-ratio="0.15" human-factor="2">
  <frog id="first-steps" name="First Steps" width="7" height="9">
    <rules patience="200"/>
    <rig arm-span="2.3" leg-span="3.2" side="3.2" body-min="1" body-max="3" twist="45" tongue="1.5" cone="45"/>
    <hints look-ahead="6" show="after" resets="2"/>
    <start front-left="2,6" front-right="4,6" back-left="2,8" back-right="4,8"/>
    <fly x="3" y="0"/>
    <peg x="2" y="1"/>
    <peg x="3" y="1"/>
    <peg x="4" y="1"/>
    <peg x="1" y="2"/>
    <peg x="3" y="2"/>
    <peg x="5" y="2"/>
    <peg x="2" y="3"/>
    <peg x="3" y="3"/>
    <peg x="4" y="3"/>
    <peg x="1" y="4"/>
    <peg x="3" y="4"/>
    <peg x="5" y="4"/>
    <peg x="2" y="5"/>
    <peg x="3" y="5"/>
    <peg x="4" y="5"/>
    <peg x="1" y="6"/>
    <peg x="2" y="6"/>
    <peg x="4" y="6"/>
    <peg x="5" y="6"/>
    <peg x="2" y="7"/>
    <peg x="3" y="7"/>
    <peg x="4" y="7"/>
    <peg x="2" y="8"/>
    <peg x="4" y="8"/>
  </frog>
  <frog id="butterfly" name="Butterfly" width="11" height="11">
    <rules patience="200"/>
    <rig arm-span="2.3" leg-span="3.2" side="3.2" body-min="1" body-max="3" twist="45" tongue="1.5" cone="45"/>
    <hints look-ahead="6" show="after" resets="2"/>
    <start front-left="4,8" front-right="6,8" back-left="4,10" back-right="6,10"/>
    <fly x="5" y="0"/>
    <peg x="0" y="1"/>
    <peg x="1" y="1"/>
    <peg x="4" y="1"/>
    <peg x="5" y="1"/>
    <peg x="6" y="1"/>
    <peg x="9" y="1"/>
    <peg x="10" y="1"/>
    <peg x="0" y="2"/>
    <peg x="1" y="2"/>
    <peg x="2" y="2"/>
    <peg x="4" y="2"/>
    <peg x="6" y="2"/>
    <peg x="8" y="2"/>
    <peg x="9" y="2"/>
    <peg x="10" y="2"/>
    <peg x="0" y="3"/>
    <peg x="2" y="3"/>
    <peg x="3" y="3"/>
    <peg x="4" y="3"/>
    <peg x="6" y="3"/>
    <peg x="7" y="3"/>
    <peg x="8" y="3"/>
    <peg x="10" y="3"/>
    <peg x="1" y="4"/>
    <peg x="2" y="4"/>
    <peg x="8" y="4"/>
    <peg x="9" y="4"/>
    <peg x="2" y="5"/>
    <peg x="3" y="5"/>
    <peg x="5" y="5"/>
    <peg x="7" y="5"/>
    <peg x="8" y="5"/>
    <peg x="1" y="6"/>
    <peg x="2" y="6"/>
    <peg x="4" y="6"/>
    <peg x="5" y="6"/>
    <peg x="6" y="6"/>
    <peg x="8" y="6"/>
    <peg x="9" y="6"/>
    <peg x="0" y="7"/>
    <peg x="2" y="7"/>
    <peg x="4" y="7"/>
    <peg x="6" y="7"/>
    <peg x="8" y="7"/>
    <peg x="10" y="7"/>
    <peg x="1" y="8"/>
    <peg x="2" y="8"/>
    <peg x="4" y="8"/>
    <peg x="5" y="8"/>
    <peg x="6" y="8"/>
    <peg x="8" y="8"/>
    <peg x="9" y="8"/>
    <peg x="4" y="9"/>
    <peg x="6" y="9"/>
    <peg x="4" y="10"/>
    <peg x="5" y="10"/>
    <peg x="6" y="10"/>
  </frog>
  <frog id="two-ripples" name="Two Ripples" width="11" height="15">
    <rules patience="200"/>
    <rig arm-span="2.3" leg-span="3.2" side="3.2" body-min="1" body-max="3" twist="45" tongue="1.5" cone="45"/>
    <hints look-ahead="6" show="after" resets="2"/>
    <start front-left="4,12" front-right="6,12" back-left="4,14" back-right="6,14"/>
    <fly x="5" y="0"/>
    <peg x="4" y="1"/>
    <peg x="5" y="1"/>
    <peg x="6" y="1"/>
    <peg x="3" y="2"/>
    <peg x="4" y="2"/>
    <peg x="6" y="2"/>
    <peg x="7" y="2"/>
    <peg x="2" y="3"/>
    <peg x="3" y="3"/>
    <peg x="7" y="3"/>
    <peg x="8" y="3"/>
    <peg x="1" y="4"/>
    <peg x="2" y="4"/>
    <peg x="5" y="4"/>
    <peg x="8" y="4"/>
    <peg x="9" y="4"/>
    <peg x="2" y="5"/>
    <peg x="3" y="5"/>
    <peg x="7" y="5"/>
    <peg x="8" y="5"/>
    <peg x="3" y="6"/>
    <peg x="4" y="6"/>
    <peg x="6" y="6"/>
    <peg x="7" y="6"/>
    <peg x="4" y="7"/>
    <peg x="5" y="7"/>
    <peg x="6" y="7"/>
    <peg x="3" y="8"/>
    <peg x="4" y="8"/>
    <peg x="6" y="8"/>
    <peg x="7" y="8"/>
    <peg x="2" y="9"/>
    <peg x="3" y="9"/>
    <peg x="7" y="9"/>
    <peg x="8" y="9"/>
    <peg x="1" y="10"/>
    <peg x="2" y="10"/>
    <peg x="5" y="10"/>
    <peg x="8" y="10"/>
    <peg x="9" y="10"/>
    <peg x="2" y="11"/>
    <peg x="3" y="11"/>
    <peg x="7" y="11"/>
    <peg x="8" y="11"/>
    <peg x="3" y="12"/>
    <peg x="4" y="12"/>
    <peg x="5" y="12"/>
    <peg x="6" y="12"/>
    <peg x="7" y="12"/>
    <peg x="4" y="13"/>
    <peg x="5" y="13"/>
    <peg x="6" y="13"/>
    <peg x="4" y="14"/>
    <peg x="6" y="14"/>
  </frog>
  <frog id="kite" name="Kite" width="11" height="12">
    <rules patience="200"/>
    <rig arm-span="2.3" leg-span="3.2" side="3.2" body-min="1" body-max="3" twist="45" tongue="1.5" cone="45"/>
    <hints look-ahead="6" show="after" resets="2"/>
    <start front-left="4,9" front-right="6,9" back-left="4,11" back-right="6,11"/>
    <fly x="5" y="0"/>
    <peg x="5" y="1"/>
    <peg x="4" y="2"/>
    <peg x="5" y="2"/>
    <peg x="6" y="2"/>
    <peg x="3" y="3"/>
    <peg x="4" y="3"/>
    <peg x="6" y="3"/>
    <peg x="7" y="3"/>
    <peg x="2" y="4"/>
    <peg x="3" y="4"/>
    <peg x="7" y="4"/>
    <peg x="8" y="4"/>
    <peg x="1" y="5"/>
    <peg x="2" y="5"/>
    <peg x="5" y="5"/>
    <peg x="8" y="5"/>
    <peg x="9" y="5"/>
    <peg x="0" y="6"/>
    <peg x="1" y="6"/>
    <peg x="4" y="6"/>
    <peg x="6" y="6"/>
    <peg x="9" y="6"/>
    <peg x="10" y="6"/>
    <peg x="1" y="7"/>
    <peg x="2" y="7"/>
    <peg x="5" y="7"/>
    <peg x="8" y="7"/>
    <peg x="9" y="7"/>
    <peg x="2" y="8"/>
    <peg x="3" y="8"/>
    <peg x="7" y="8"/>
    <peg x="8" y="8"/>
    <peg x="3" y="9"/>
    <peg x="4" y="9"/>
    <peg x="5" y="9"/>
    <peg x="6" y="9"/>
    <peg x="7" y="9"/>
    <peg x="4" y="10"/>
    <peg x="5" y="10"/>
    <peg x="6" y="10"/>
    <peg x="4" y="11"/>
    <peg x="6" y="11"/>
  </frog>
  <frog id="river-bend" name="River Bend" width="10" height="12">
    <rules patience="200"/>
    <rig arm-span="2.3" leg-span="3.2" side="3.2" body-min="1" body-max="3" twist="45" tongue="1.5" cone="45"/>
    <hints look-ahead="6" show="after" resets="2"/>
    <start front-left="1,9" front-right="3,9" back-left="1,11" back-right="3,11"/>
    <fly x="2" y="0"/>
    <peg x="1" y="1"/>
    <peg x="2" y="1"/>
    <peg x="3" y="1"/>
    <peg x="1" y="2"/>
    <peg x="3" y="2"/>
    <peg x="4" y="2"/>
    <peg x="2" y="3"/>
    <peg x="3" y="3"/>
    <peg x="5" y="3"/>
    <peg x="6" y="3"/>
    <peg x="4" y="4"/>
    <peg x="5" y="4"/>
    <peg x="7" y="4"/>
    <peg x="8" y="4"/>
    <peg x="6" y="5"/>
    <peg x="7" y="5"/>
    <peg x="9" y="5"/>
    <peg x="6" y="6"/>
    <peg x="8" y="6"/>
    <peg x="9" y="6"/>
    <peg x="4" y="7"/>
    <peg x="5" y="7"/>
    <peg x="7" y="7"/>
    <peg x="8" y="7"/>
    <peg x="2" y="8"/>
    <peg x="3" y="8"/>
    <peg x="5" y="8"/>
    <peg x="6" y="8"/>
    <peg x="1" y="9"/>
    <peg x="2" y="9"/>
    <peg x="3" y="9"/>
    <peg x="4" y="9"/>
    <peg x="1" y="10"/>
    <peg x="3" y="10"/>
    <peg x="1" y="11"/>
    <peg x="2" y="11"/>
    <peg x="3" y="11"/>
  </frog>
  <frog id="sidestep" name="Sidestep" width="8" height="11">
    <rules patience="200"/>
    <rig arm-span="4" leg-span="4" side="3.2" body-min="1" body-max="3" twist="45" tongue="1.5" cone="45"/>
    <hints look-ahead="6" show="after" resets="2"/>
    <start front-left="0,8" front-right="2,8" back-left="0,10" back-right="2,10"/>
    <fly x="6" y="0"/>
    <peg x="5" y="1"/>
    <peg x="6" y="1"/>
    <peg x="7" y="1"/>
    <peg x="5" y="2"/>
    <peg x="7" y="2"/>
    <peg x="5" y="3"/>
    <peg x="6" y="3"/>
    <peg x="7" y="3"/>
    <peg x="1" y="4"/>
    <peg x="2" y="4"/>
    <peg x="5" y="4"/>
    <peg x="7" y="4"/>
    <peg x="0" y="5"/>
    <peg x="1" y="5"/>
    <peg x="2" y="5"/>
    <peg x="5" y="5"/>
    <peg x="6" y="5"/>
    <peg x="7" y="5"/>
    <peg x="0" y="6"/>
    <peg x="2" y="6"/>
    <peg x="5" y="6"/>
    <peg x="6" y="6"/>
    <peg x="0" y="7"/>
    <peg x="1" y="7"/>
    <peg x="2" y="7"/>
    <peg x="0" y="8"/>
    <peg x="2" y="8"/>
    <peg x="0" y="9"/>
    <peg x="1" y="9"/>
    <peg x="2" y="9"/>
    <peg x="0" y="10"/>
    <peg x="2" y="10"/>
  </frog>
  <frog id="heart" name="Heart" width="11" height="11">
    <rules patience="200"/>
    <rig arm-span="2.3" leg-span="3.2" side="3.2" body-min="1" body-max="3" twist="45" tongue="1.5" cone="45"/>
    <hints look-ahead="6" show="after" resets="2"/>
    <start front-left="4,8" front-right="6,8" back-left="4,10" back-right="6,10"/>
    <fly x="5" y="0"/>
    <peg x="2" y="1"/>
    <peg x="3" y="1"/>
    <peg x="4" y="1"/>
    <peg x="6" y="1"/>
    <peg x="7" y="1"/>
    <peg x="8" y="1"/>
    <peg x="1" y="2"/>
    <peg x="2" y="2"/>
    <peg x="4" y="2"/>
    <peg x="5" y="2"/>
    <peg x="6" y="2"/>
    <peg x="8" y="2"/>
    <peg x="9" y="2"/>
    <peg x="0" y="3"/>
    <peg x="1" y="3"/>
    <peg x="3" y="3"/>
    <peg x="5" y="3"/>
    <peg x="7" y="3"/>
    <peg x="9" y="3"/>
    <peg x="10" y="3"/>
    <peg x="0" y="4"/>
    <peg x="2" y="4"/>
    <peg x="8" y="4"/>
    <peg x="10" y="4"/>
    <peg x="0" y="5"/>
    <peg x="1" y="5"/>
    <peg x="3" y="5"/>
    <peg x="7" y="5"/>
    <peg x="9" y="5"/>
    <peg x="10" y="5"/>
    <peg x="1" y="6"/>
    <peg x="2" y="6"/>
    <peg x="8" y="6"/>
    <peg x="9" y="6"/>
    <peg x="2" y="7"/>
    <peg x="3" y="7"/>
    <peg x="4" y="7"/>
    <peg x="6" y="7"/>
    <peg x="7" y="7"/>
    <peg x="8" y="7"/>
    <peg x="3" y="8"/>
    <peg x="4" y="8"/>
    <peg x="5" y="8"/>
    <peg x="6" y="8"/>
    <peg x="7" y="8"/>
    <peg x="4" y="9"/>
    <peg x="6" y="9"/>
    <peg x="4" y="10"/>
    <peg x="5" y="10"/>
    <peg x="6" y="10"/>
  </frog>
  <frog id="shepherds-crook" name="Shepherd’s Crook" width="11" height="11">
    <rules patience="200"/>
    <rig arm-span="2.3" leg-span="3.2" side="3.2" body-min="1" body-max="3" twist="45" tongue="1.5" cone="45"/>
    <hints look-ahead="6" show="after" resets="2"/>
    <start front-left="2,8" front-right="4,8" back-left="2,10" back-right="4,10"/>
    <fly x="10" y="2"/>
    <peg x="3" y="0"/>
    <peg x="4" y="0"/>
    <peg x="5" y="0"/>
    <peg x="6" y="0"/>
    <peg x="2" y="1"/>
    <peg x="4" y="1"/>
    <peg x="5" y="1"/>
    <peg x="7" y="1"/>
    <peg x="8" y="1"/>
    <peg x="1" y="2"/>
    <peg x="2" y="2"/>
    <peg x="4" y="2"/>
    <peg x="6" y="2"/>
    <peg x="7" y="2"/>
    <peg x="9" y="2"/>
    <peg x="1" y="3"/>
    <peg x="3" y="3"/>
    <peg x="4" y="3"/>
    <peg x="7" y="3"/>
    <peg x="8" y="3"/>
    <peg x="9" y="3"/>
    <peg x="1" y="4"/>
    <peg x="2" y="4"/>
    <peg x="1" y="5"/>
    <peg x="3" y="5"/>
    <peg x="2" y="6"/>
    <peg x="3" y="6"/>
    <peg x="4" y="6"/>
    <peg x="2" y="7"/>
    <peg x="4" y="7"/>
    <peg x="2" y="8"/>
    <peg x="3" y="8"/>
    <peg x="4" y="8"/>
    <peg x="2" y="9"/>
    <peg x="4" y="9"/>
    <peg x="2" y="10"/>
    <peg x="3" y="10"/>
    <peg x="4" y="10"/>
  </frog>
  <frog id="snail-shell" name="Snail Shell" width="11" height="11" target="0.15">
    <rules patience="620"/>
    <rig arm-span="2.3" leg-span="3.2" side="3.2" body-min="1" body-max="3" twist="45" tongue="1.5" cone="45"/>
    <hints look-ahead="6" show="after" resets="2"/>
    <start front-left="0,8" front-right="2,8" back-left="0,10" back-right="2,10"/>
    <fly x="5" y="5"/>
    <peg x="3" y="0"/>
    <peg x="4" y="0"/>
    <peg x="5" y="0"/>
    <peg x="6" y="0"/>
    <peg x="7" y="0"/>
    <peg x="2" y="1"/>
    <peg x="3" y="1"/>
    <peg x="5" y="1"/>
    <peg x="7" y="1"/>
    <peg x="8" y="1"/>
    <peg x="1" y="2"/>
    <peg x="2" y="2"/>
    <peg x="4" y="2"/>
    <peg x="5" y="2"/>
    <peg x="6" y="2"/>
    <peg x="8" y="2"/>
    <peg x="9" y="2"/>
    <peg x="0" y="3"/>
    <peg x="1" y="3"/>
    <peg x="3" y="3"/>
    <peg x="7" y="3"/>
    <peg x="9" y="3"/>
    <peg x="10" y="3"/>
    <peg x="0" y="4"/>
    <peg x="2" y="4"/>
    <peg x="8" y="4"/>
    <peg x="9" y="4"/>
    <peg x="10" y="4"/>
    <peg x="0" y="5"/>
    <peg x="1" y="5"/>
    <peg x="2" y="5"/>
    <peg x="8" y="5"/>
    <peg x="10" y="5"/>
    <peg x="0" y="6"/>
    <peg x="2" y="6"/>
    <peg x="5" y="6"/>
    <peg x="6" y="6"/>
    <peg x="8" y="6"/>
    <peg x="9" y="6"/>
    <peg x="10" y="6"/>
    <peg x="0" y="7"/>
    <peg x="1" y="7"/>
    <peg x="2" y="7"/>
    <peg x="5" y="7"/>
    <peg x="7" y="7"/>
    <peg x="8" y="7"/>
    <peg x="0" y="8"/>
    <peg x="1" y="8"/>
    <peg x="2" y="8"/>
    <peg x="5" y="8"/>
    <peg x="6" y="8"/>
    <peg x="7" y="8"/>
    <peg x="0" y="9"/>
    <peg x="2" y="9"/>
    <peg x="0" y="10"/>
    <peg x="1" y="10"/>
    <peg x="2" y="10"/>
  </frog>
</pack>
