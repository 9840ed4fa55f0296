<!-- Positions are pixels from the top left, and an object's is where its feet are. -->
<game title="My game" size="480 270" player="hero">
  <view controls="direct"/>
  <include file="art/art.xml"/>

  <!-- What stands in braces is an expression, and the widget follows it. -->
  <interface name="status">
    <row class="hud" place="top left" gap="10">
      <progress value="{player.health}" max="8" width="110"/>
      <label bold="true">Crabs left: {game.crabs}</label>
    </row>
  </interface>

  <weapon name="sling" image="sling" reach="70" rate="3" projectile="pebble"/>
  <prototype name="pebble" image="pebble" speed="260"/>
  <prototype name="crab" kind="character" image="crab" speed="45" radius="6" wanders="12" script="crab.script">
    <param name="health" value="2"/>
    <weapon name="claws" reach="10" equipped="true"/>
  </prototype>

  <ending name="pinched" loss="true"/>

  <page name="harbour" title="The harbour">
    <include file="art/harbour.xml"/>
    <thing image="lighthouse"/>
    <script>
      on enter:
          say "Walk with the arrows, and press E to talk."
    </script>

    <character name="hero" title="Wren" image="hero" at="390 240" speed="90" radius="3">
      <param name="health" value="8"/>
      <script>
        on hit:
            self.health -= message.damage
            shake for 0.2
            if self.health <= 0:
                end "pinched"
      </script>
    </character>

    <character name="sailor" title="Old Tam" image="sailor" at="430 232">
      <script>
        on talk:
            if not player has sling:
                give sling to player
                equip sling
            say self "Crabs, all over the quay! Face one, and press Space."
      </script>
    </character>

    <character like="crab" at="530 272"/>
    <character like="crab" at="580 270"/>
    <character like="crab" at="622 262"/>
  </page>
</game>
