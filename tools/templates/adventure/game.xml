<!-- Positions are pixels from the top left, and an object's is where its feet are. -->
<game title="My game" size="480 270" player="hero">
  <include file="art/art.xml"/>

  <!-- This is nowhere until somebody gives it. -->
  <item name="fish" image="fish" description="A day past its best."/>

  <page name="harbour" title="The harbour">
    <include file="art/harbour.xml"/>
    <thing image="lighthouse"/>
    <script>
      on enter:
          say "Click to walk and talk. The right button looks."
    </script>

    <character name="hero" title="Wren" image="hero" at="420 244" speed="90" radius="3"/>
    <character name="grocer" title="Marigold" image="grocer" at="518 250" approach="-18 0" script="grocer.script"
               speech_color="#ffb3d1" description="She keeps looking at an empty saucer."/>

    <thing name="barrel" image="barrel" at="440 218" description="It smells of the sea.">
      <script>
        on click:
            walk player to self
            if self.searched:
                say player "Only brine."
            else:
                self.searched = true
                give fish to player
                say player "A fish! Somebody will want this."
      </script>
    </thing>

    <character name="cat" title="Pilchard" image="cat" at="250 286" wanders="20" speed="80"
               description="A ginger cat, in no hurry.">
      <script>
        on click:
            walk player to self
            say self "Mrrp?"

        on use fish:
            walk player to self
            remove fish
            self.follows = player
            say player "Friends for life, or until supper."
      </script>
    </character>
  </page>
</game>
