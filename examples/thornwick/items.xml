<library>
  <!-- A shop shows one of each ware, and sells copies of the prototype that `sort` names. -->
  <prototype name="sword" kind="weapon" title="old sword" image="sword" worn="sword_worn" sound="swing"
             damage="3" reach="22" rate="2.6" description="Notched, but it knows the work."/>
  <prototype name="steel_sword" like="sword" title="steel sword" image="steel_sword" worn="steel_sword_worn"
             damage="6" reach="26" rate="3" description="Damage 6. Longer and quicker.">
    <param name="sort" value="steel_sword"/>
    <param name="price" value="70"/>
  </prototype>
  <prototype name="bow" kind="weapon" title="yew bow" image="bow" worn="bow_worn" sound="shoot"
             damage="3" reach="140" rate="1.8" projectile="arrow" description="It never runs out of arrows."/>
  <prototype name="arrow" kind="thing" image="arrow" speed="280"/>

  <prototype name="armour" kind="item">
    <script>
      on equipped: player.defence += self.protects
      on unequipped: player.defence -= self.protects
    </script>
  </prototype>
  <prototype name="shield" like="armour" title="oak shield" image="shield" slot="arm"
             description="Takes 1 from every blow.">
    <param name="sort" value="shield"/>
    <param name="price" value="25"/>
    <param name="protects" value="1"/>
  </prototype>
  <prototype name="mail" like="armour" title="mail shirt" image="mail" slot="body"
             description="Takes 2 from every blow.">
    <param name="sort" value="mail"/>
    <param name="price" value="55"/>
    <param name="protects" value="2"/>
  </prototype>

  <prototype name="potion" kind="item" title="potion" image="potion" quantity="1" description="Heals 20.">
    <param name="sort" value="potion"/>
    <param name="price" value="8"/>
    <script>on use: send drink to player</script>
  </prototype>
  <prototype name="elixir" kind="item" title="moon elixir" image="elixir" quantity="1"
             description="If you fall, it stands you up again.">
    <param name="sort" value="elixir"/>
    <param name="price" value="40"/>
  </prototype>

  <!-- What quests need cannot be dropped. -->
  <prototype name="keepsake" kind="item">
    <script>on drop: say "You had better keep that."</script>
  </prototype>
  <prototype name="moonwort" like="keepsake" title="moonwort" image="herb" quantity="1"
             description="It glows a little, and smells of rain."/>
  <prototype name="pelt" like="keepsake" title="wolf pelt" image="pelt" quantity="1" description="For Brannock."/>
  <prototype name="barrow_key" like="keepsake" title="barrow key" image="key" description="As cold as a well."/>
  <prototype name="locket" like="keepsake" title="queen’s locket" image="locket"
             description="Inside is scratched: “Aldric, I will sing you to sleep.”"/>
  <prototype name="bell" like="keepsake" title="bell of Thornwick" image="bell"
             description="It hums, as if it knew a tune."/>
</library>
