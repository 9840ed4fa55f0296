<!-- Drag a box round your people, and right-click to send them, or to set them on a crab. -->
<game title="The crab war" size="480 270" side="village">
  <view controls="strategy"/>
  <include file="scene.xml"/>
  <prototype name="stone" kind="thing" image="pebble" speed="220"/>

  <prototype name="villager" kind="character" title="villager" image="hero" side="village" guards="70" radius="8"
             speed="70" script="fighter.script">
    <param name="max_health" value="6"/>
    <weapon name="sling" reach="56" projectile="stone" equipped="true"/>
  </prototype>
  <prototype name="crab" kind="character" title="crab" image="crab" side="sea" guards="64" radius="7" speed="45"
             script="fighter.script">
    <param name="max_health" value="5"/>
    <weapon name="claws" reach="12" equipped="true"/>
  </prototype>

  <ending name="Defeat" loss="true"/>

  <page name="quay" title="The quay">
    <background image="harbour"/>
    <walk file="harbour_walk.png"/>
    <thing name="oak" image="oak"/>
    <thing name="lighthouse" image="lighthouse"/>
    <script>
      on enter:
          for i in range(12):
              spawn villager at 324 + i % 4 * 22, 222 + floor(i / 4) * 24
          for i in range(4):
              spawn crab at 40 + i * 24, 316 + i % 2 * 10
              spawn crab at 650 + i % 2 * 20, 250 + i * 18

      every 1 seconds:
          let village = 0
          let sea = 0
          for object in contents(self):
              if object.side == "village":
                  village += 1
              elif object.side == "sea":
                  sea += 1
          if not sea:
              end "Victory"
          if not village:
              end "Defeat"
    </script>
  </page>
</game>
