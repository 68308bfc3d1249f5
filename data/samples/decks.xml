<?xml version="1.0" encoding="UTF-8"?>
<pack version="1" name="Decks">
  <deck id="harbour-league" name="Harbour League">
    <rules stacks="6" goal="3" presses="8" plays="30"/>
    <penalty reposition="0.9" skip-worst="0" skip-best="0.95"/>
    <team name="Lamplighters" run="10" pass="9" run-share="0.45"/>
    <team name="Tugboats" run="9" pass="4" run-share="0.7"/>
    <team name="Kittiwakes" run="3" pass="8" run-share="0.3"/>
    <team name="Ropemakers" run="5" pass="5" run-share="0.5"/>
    <team name="Foghorns" run="4" pass="2" run-share="0.6"/>
    <team name="Barnacles" run="1" pass="2" run-share="0.55"/>
  </deck>
</pack>
