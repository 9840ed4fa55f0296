<!-- The harbour's scenery, to include in a page. It is 800 by 480 pixels. -->
<page>
  <background image="harbour"/>
  <!-- A pixel for each cell of 8 by 8: white is flat, green is grass, and black is an obstacle. -->
  <walk file="harbour_walk.png"/>
  <thing image="oak"/>
  <thing image="stall" at="554 250"/>
  <animation image="fountain" at="334 260"/>
</page>
