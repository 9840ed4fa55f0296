<library>
  <prototype name="adventurer" kind="character" title="Rowan" image="hero" portrait="hero_face" side="living"
             speed="88" radius="4" script="scripts/adventurer.script">
    <param name="health" value="20"/>
    <param name="max_health" value="20"/>
    <param name="level" value="1"/>
    <param name="experience" value="0"/>
    <param name="defence" value="0"/>
    <param name="gold" value="10"/>
    <item like="potion" quantity="2"/>
  </prototype>

  <!-- `quest` says which mark floats over a villager's head. -->
  <prototype name="villager" kind="character" radius="12">
    <script>
      on birth:
          let mark = spawn mark at self
          mark.quest = self.quest
    </script>
  </prototype>
  <prototype name="elder" like="villager" title="Maren" image="elder" portrait="elder_face"
             script="scripts/maren.script" description="The reeve. She has not slept since the bell went.">
    <param name="quest" value="bell"/>
  </prototype>
  <prototype name="farmer" like="villager" title="Hob" image="farmer" portrait="farmer_face"
             script="scripts/hob.script" description="A farmer, grieving for cabbages.">
    <param name="quest" value="slimes"/>
  </prototype>
  <prototype name="child" like="villager" title="Pip" image="child" portrait="child_face"
             script="scripts/pip.script" description="Seven and a half, and humming.">
    <param name="quest" value="song"/>
  </prototype>
  <prototype name="smith" like="villager" title="Brannock" image="smith" portrait="smith_face"
             script="scripts/brannock.script" description="The smith. He sells arms and armour.">
    <param name="quest" value="pelts"/>
    <weapon like="steel_sword"/>
    <item like="mail"/>
    <item like="shield"/>
  </prototype>
  <prototype name="herbalist" like="villager" title="Nettle" image="herbalist" portrait="herbalist_face"
             script="scripts/nettle.script" description="The herbalist, who sells potions.">
    <param name="quest" value="herbs"/>
    <item like="potion"/>
    <item like="elixir"/>
  </prototype>
</library>
