<!-- A game with no player turns its pages in the order in which they are written. -->
<game title="My game" size="960 540" transition="slide_left">
  <view controls="presentation"/>
  <include file="slides.xml"/>

  <page name="cover" title="Welcome" color="#17233f">
    <thing like="slide" title="Three small slides" description="Click, scroll or press an arrow to go on."/>
    <thing image="hills" at="0 340"/>
  </page>

  <page name="quiz" title="A question" color="#1f2a52">
    <thing name="question" like="slide" title="A question" description="Which way does the sun rise?"/>
    <thing image="hills" at="0 340"/>
    <button name="east" like="option" title="East" at="170 330">
      <script>
        on click:
            game.right = true
            go to last
      </script>
    </button>
    <button name="west" like="option" title="West" at="370 330">
      <script>on click: question.description = "That is where it sets. Try again."</script>
    </button>
  </page>

  <page name="last" title="Sunrise" color="#7a3f5c" transition="dissolve">
    <thing like="slide" title="Good morning" description="Now write your own, in game.xml."/>
    <thing image="sun" at="700 330"/>
    <thing image="hills" at="0 340"/>
    <button name="again" like="option" title="Start again" at="170 330">
      <script>on click: go to cover</script>
    </button>
  </page>
</game>
