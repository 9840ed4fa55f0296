<!-- The player gives orders to every character of the game's `side`. -->
<game title="My game" size="480 270" side="village">
  <view controls="strategy"/>
  <include file="art/art.xml"/>

  <!-- What stands in braces is an expression, and the widget follows it. -->
  <interface name="status">
    <column class="hud" place="top left" gap="2">
      <label bold="true">Villagers: {game.villagers} · Crabs: {game.crabs}</label>
      <label class="muted">Drag to select, and right-click to send.</label>
    </column>
  </interface>

  <!-- A unit with nothing to do attacks any foe within its `guards` pixels. -->
  <prototype name="villager" kind="character" image="hero" side="village" guards="70" speed="70" radius="8"
             script="unit.script">
    <param name="max_health" value="6"/>
    <weapon name="sling" reach="56" projectile="pebble" equipped="true"/>
  </prototype>
  <prototype name="crab" kind="character" image="crab" side="sea" guards="60" speed="45" radius="7"
             script="unit.script">
    <param name="max_health" value="5"/>
    <weapon name="claws" reach="12" equipped="true"/>
  </prototype>
  <prototype name="pebble" image="pebble" speed="220"/>

  <ending name="lost" loss="true"/>

  <page name="harbour" title="The harbour">
    <include file="art/harbour.xml"/>
    <thing image="lighthouse"/>
    <spot name="beach" at="170 312"/>
    <spot name="headland" at="640 268"/>
    <script>
      on enter:
          for i in range(6):
              spawn villager at 410 + i % 3 * 24, 232 + floor(i / 3) * 28
          for i in range(3):
              spawn crab at beach.x - 30 + i * 24, beach.y + i % 2 * 10
              spawn crab at headland.x + i % 2 * 16, headland.y - 16 + i * 16
    </script>
  </page>
</game>
