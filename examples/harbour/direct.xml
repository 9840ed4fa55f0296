<!-- Walk with WASD, the arrows or a stick. E acts on what you face, and Space attacks. -->
<game title="Crabs on the quay" size="480 270" player="hero">
  <view controls="direct"/>
  <include file="scene.xml"/>
  <image name="sling" file="sling.png"/>
  <weapon name="sling" image="sling" reach="90" rate="3" projectile="stone"/>
  <prototype name="stone" kind="thing" image="pebble" speed="260"/>

  <prototype name="crab" kind="character" title="crab" image="crab" speed="20" radius="6">
    <param name="health" value="2"/>
    <script>
      on hit:
          self.health -= message.damage
          self.brightness = 0.7
          wait 0.1
          self.brightness = 0
          if self.health <= 0:
              remove self

      on death:
          game.beaten += 1
          if game.beaten == 3:
              end "The quay is clear"
    </script>
  </prototype>

  <page name="quay" title="The quay">
    <background image="harbour"/>
    <walk file="harbour_walk.png"/>
    <character name="hero" title="Wren" image="hero" at="340 240" speed="90" radius="3"/>
    <character name="sailor" title="Old Tam" image="sailor" at="390 240">
      <script>
        on talk:
            if not player has sling:
                give sling to player
                equip sling
            say self "Crabs, all over the quay! Let them have it."
      </script>
    </character>
    <thing name="oak" image="oak"/>
    <thing name="crate" image="crate" at="430 236" description="Something has been nibbling it."/>
    <character like="crab" at="500 232" wanders="12"/>
    <character like="crab" at="535 262" wanders="12"/>
    <character like="crab" at="570 244" wanders="12"/>
  </page>
</game>
