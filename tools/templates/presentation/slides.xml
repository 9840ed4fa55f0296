<!-- How the slides look. A script draws each image, for each object that shows it. -->
<library>
  <prototype name="slide" image="slide" at="80 96"/>
  <image name="slide" size="800 170" anchor="0 0">
    <script>
      on draw:
          draw text self.title at 0, 0 with "#fff6e4", 52
          fill rectangle 2, 82, 72, 4 with "#ffc266"
          draw text self.description at 0, 108 with "#dcd8ea", 24
    </script>
  </image>

  <prototype name="option" kind="button" image="option"/>
  <image name="option" size="180 52">
    <script>
      on draw:
          fill "#ffc266"
          draw text self.title around 90, 26 with "#2a1c30", 20
    </script>
  </image>

  <image name="hills" size="960 200" anchor="0 0">
    <script>
      on draw:
          fill polygon [[0, 110], [150, 50], [270, 96], [430, 30], [640, 120], [800, 64], [960, 10], [960, 200],
                        [0, 200]] with "#33335e"
          fill ellipse -240, 110, 820, 300 with "#222649"
          fill ellipse 340, 130, 900, 300 with "#151a36"
    </script>
  </image>

  <image name="sun" size="320 320" anchor="160 80">
    <script>
      on draw:
          for ring in range(4):
              fill ellipse ring * 24, ring * 24, 320 - ring * 48, 320 - ring * 48 with "#ffb07020"
          fill ellipse 96, 96, 128, 128 with "#ffd98a"
    </script>
  </image>
</library>
