<!-- Small pictures that scripts draw, so they need no files. -->
<library>
  <image name="crab" size="18 13" anchor="9 11">
    <script>
      on draw:
          fill ellipse 2, 8, 14, 5 with "#00000038"
          for y in [7, 9]:
              draw line [[1, y + 2], [4, y], [13, y], [16, y + 2]] with "#7a2420"
          for x in [0, 13]:
              fill ellipse x, 0, 5, 6 with "#7a2420"
              fill ellipse x + 1, 1, 3, 4 with "#f07850"
          fill ellipse 3, 3, 12, 8 with "#7a2420"
          fill ellipse 4, 4, 10, 6 with "#e2553c"
          for x in [6, 10]:
              fill rectangle x, 3, 2, 3 with "#ffffff"
              fill rectangle x, 4, 1, 2 with "#201820"
    </script>
  </image>
  <image name="pebble" size="5 5" anchor="2 9">
    <script>
      on draw:
          fill ellipse 0, 0, 5, 5 with "#4a4458"
          fill ellipse 1, 1, 3, 3 with "#e8e4f0"
    </script>
  </image>
  <image name="fish" size="16 9">
    <script>
      on draw:
          fill polygon [[10, 4], [15, 0], [15, 8]] with "#2c4a6e"
          fill ellipse 0, 1, 13, 7 with "#2c4a6e"
          fill ellipse 1, 2, 11, 5 with "#a8d0e8"
          fill rectangle 3, 3, 1, 2 with "#201820"
    </script>
  </image>
</library>
