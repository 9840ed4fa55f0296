<!-- Point and click: find the cat a supper. This module is the default, so <view> could be left out. -->
<game title="Supper" size="480 270" player="hero">
  <view controls="adventure"/>
  <include file="scene.xml"/>
  <item name="herring" image="fish" description="Yesterday's, by the smell."/>

  <page name="quay" title="The quay">
    <background image="harbour"/>
    <walk file="harbour_walk.png"/>
    <character name="hero" title="Wren" image="hero" at="392 240" speed="80" radius="3"/>
    <character name="sailor" title="Old Tam" image="sailor" at="408 343" approach="18 0">
      <script>
        on talk:
            walk player to self
            choose:
                "Why is that cat howling?":
                    say self "He can smell what's in the barrel."
                "Fine evening.":
                    say self "It was."
      </script>
    </character>
    <thing name="barrel" image="barrel" at="522 262" description="It reeks of the sea.">
      <script>
        on click:
            walk player to self
            if not self.opened:
                self.opened = true
                give herring to player
      </script>
    </thing>
    <character name="cat" title="Pilchard" image="cat" at="310 250" description="He looks hungry.">
      <script>
        on use herring:
            walk player to self
            remove herring
            say self "Prrrr."
            end "Fed"
      </script>
    </character>
  </page>
</game>
