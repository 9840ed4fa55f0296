<!-- A game that uses every feature of the world, for random play. It is meant to be busy, not to be fun. -->
<game title="The Fair" size="320 200" player="ada" seed="7">
  <image name="person" file="person.png" grid="12 20">
    <action name="stand" frames="0"/>
    <action name="walk" facing="left" frames="1-3" fps="8"/>
    <action name="walk" facing="right" frames="3 2 1" fps="8"/>
    <action name="talk" frames="4 0" fps="5"/>
    <action name="attack" frames="5 6" fps="6"/>
    <action name="bow" frames="6 7 6" fps="4"/>
  </image>
  <image name="spark" file="spark.png" grid="8 8">
    <action name="burn" frames="0-3" fps="7"/>
  </image>
  <image name="moth" file="spark.png" grid="8 8">
    <action name="stand" frames="0:0.9 1-3" fps="7">
      <cue step="2" message="flutter"/>
    </action>
  </image>
  <image name="crate" file="crate.png" grid="24 16" body="0 8, 24 8, 24 16, 0 16"/>
  <image name="token" file="spark.png" grid="8 8"/>
  <image name="lantern" file="lantern.gif"/>
  <image name="wick" from="lantern" rect="2 2 4 4" loop="false"/>
  <image name="stall">
    <layer image="crate"/>
    <layer image="wick" at="10 0"/>
  </image>
  <sound name="ding" file="ding.wav"/>

  <param name="visits" value="0"/>
  <script>
    function cheer(who, times):
        for n in range(times):
            animate who bow
            wait 0.2
        return times * 2

    on birth:
        game.log = []

    on key "space":
        let puff = spawn firework at player
        puff.vx = random(-20, 20)
        game.latest = puff

    every 23 seconds:
        choose:
            "Stay a while.":
                game.stays += 1
            "Feed the rats." once:
                spawn rat at player

    on note:
        game.log = game.log + [[message.what, sender]]
        if count(game.log) > 5:
            game.log = []
  </script>

  <prototype name="coin" kind="item" image="token" quantity="1"/>
  <prototype name="arrow" kind="thing" image="token" speed="110"/>
  <prototype name="firework" kind="animation" image="spark" then="die">
    <script>
      on death:
          game.bangs += 1
    </script>
  </prototype>
  <prototype name="rat" kind="character" image="person" speed="35" radius="2" wanders="40">
    <param name="health" value="2"/>
    <item like="coin" quantity="2"/>
    <script>
      on birth:
          game.rats += 1
          wait random(5, 20)
          send hit to self with damage = 2

      on hit:
          self.health -= message.damage
          if self.health <= 0:
              drop 2 coin from self
              else:
                  pass
              remove self
              wait 0.3
              send note to game with what = "a rat fell"

      on death:
          game.rats -= 1
          spawn firework at self
          wait 0.5
          game.mourned += 1
    </script>
  </prototype>
  <item name="ribbon" title="blue ribbon" image="token" slot="hat" worn="token"/>

  <page name="green" title="The green" size="320 200">
    <spot name="gate" at="30 100"/>
    <spot name="north" at="160 20"/>
    <spot name="east" at="296 100"/>
    <spot name="burrow" at="240 170"/>
    <script>
      on enter:
          game.visits += 1

      every 4 seconds:
          if game.rats < 3:
              spawn rat at burrow
    </script>

    <character name="ada" title="Ada" image="person" at="40 120" speed="90" radius="3">
      <param name="bruises" value="0"/>
      <item like="coin" quantity="6"/>
      <weapon name="bow" image="token" reach="120" rate="2" damage="2" projectile="arrow" equipped="true"
              worn="token"/>
      <script>
        on hit:
            self.bruises += message.damage
      </script>
    </character>
    <character name="dog" title="Dog" image="person" at="20 140" speed="70" radius="2" follows="ada">
      <script>
        on click:
            if self.follows:
                self.follows = none
                self.wanders = 30
            else:
                self.follows = player
      </script>
    </character>
    <character name="guard" title="Guard" image="person" at="160 30" speed="45" radius="4"
               patrols="north east gate">
      <weapon name="staff" reach="20" equipped="true"/>
      <script>
        on near 30:
            face self to player
            say self "Move along."

        on hit:
            if not self.angry:
                self.angry = true
                let foe = sender
                for blow in range(2):
                    attack foe
                    else:
                        break
                self.angry = none
      </script>
    </character>
    <character name="seer" title="Seer" image="person" at="100 50" radius="3" approach="0 14"
               script="seer.script"/>
    <character name="juggler" title="Juggler" image="person" at="200 90" radius="3" wanders="25">
      <script>
        on talk:
            cutscene:
                together:
                    walk player to 180, 110
                    else:
                        pass
                    say self "Watch closely!"
                    cheer(self, 2)
                let score = cheer(player, 1)
                say "The crowd gives it {score}."
            animate self talk forever

        on use coin:
            take 1 coin from player
            self.tips += 1
            say self "That makes {self.tips}."
      </script>
    </character>

    <item name="purse" like="coin" quantity="5" at="70 160"/>
    <item name="stick" image="token" at="120 150">
      <script>
        on use string:
            remove string
            self.title = "fishing rod"
      </script>
    </item>
    <item name="string" image="token" at="140 180" description="It's \ a &quot;long&quot; one, très long."/>
    <weapon name="mallet" image="token" at="60 60" reach="18" damage="3"/>

    <thing name="cart" image="crate" at="150 130" velocity="7 0">
      <script>
        every 3.5 seconds:
            self.vx = -self.vx
            self.frame = random(0, 1)
      </script>
    </thing>
    <thing image="crate" at="90 100"/>
    <thing name="barrel" image="crate" at="260 50">
      <script>
        on hit:
            hide self
            wait 2
            show self
      </script>
    </thing>
    <map name="hedge" area="208 112 16 48" ground="obstacle"/>
    <button name="bell" image="token" hover="crate" at="16 16" sound="ding" video="spark">
      <script>
        on click:
            hedge.visible = not hedge.visible
            lay grass at random(0, 280), random(0, 160), 32, 24
            for other in near(player, 90):
                if other is character and other in contents(green):
                    face other to player
                    send note to game with what = other
                    wait 0.25
      </script>
    </button>
    <animation name="torch" image="spark" at="300 30"/>
    <animation name="flare" image="spark" at="280 30" then="stop">
      <script>
        on finish:
            wait 1.5
            hide self
            show self
      </script>
    </animation>
    <animation name="lantern" image="lantern" at="240 20" time="0.4" tint="#ffe0c0">
      <script>
        every 5 seconds:
            animate self
            self.flip = "x"
            self.loop = true

        every 1.3 seconds:
            self.paused = game.ticks % 4 == 0
            self.opacity = self.time / self.length

        every 46 seconds:
            choose:
                "Trim the lantern.":
                    self.time = 0

        on click:
            self.time = random(0, 20) / 10
            self.scale = random(1, 3)
      </script>
    </animation>
    <button name="stall" image="stall" at="30 190" video="lantern" fade="0.5">
      <script>
        on finish:
            self.brightness = random(-5, 5) / 10
      </script>
    </button>
    <trigger name="puddle" area="150 60 90 50" notices="all">
      <script>
        on enter:
            self.wet += 1

        on leave:
            self.wet -= 1
            play ding
      </script>
    </trigger>
    <thing name="door" image="token" at="300 150">
      <script>
        on click:
            walk player to self
            move player to flap
      </script>
    </thing>
    <thing name="board" image="token" at="50 30">
      <script>
        on click:
            open notice
      </script>
    </thing>
    <thing image="moth" at="60 30" path="50 0, 70 24" path_mode="bounce" speed="25">
      <script>on flutter: self.beats += 1</script>
    </thing>
  </page>

  <page name="tent" title="The tent" size="160 96" perspective="10 0.6, 90 1.1">
    <walk>
      ....................
      ....................
      ........#...........
      ........#....,,,,...
      ........#....,,,,...
      ........#....,,,,...
      ........#...........
      ........#...........
      ........#####.......
      ....................
      ....................
      ....................
    </walk>
    <spot name="flap" at="16 48"/>
    <script>
      on enter:
          say "It smells of sawdust."

      on leave:
          for each in contents(self):
              each.seen += 1
    </script>
    <thing name="door" image="token" at="8 80">
      <script>
        on click:
            walk player to self
            move player to gate
      </script>
    </thing>
    <thing name="target" image="token" at="140 30">
      <script>
        on hit:
            self.points += random(1, 10)
            if self.points > 12 and not player has ribbon:
                give ribbon to player
      </script>
    </thing>
  </page>

  <page name="notice" title="The notice board" size="120 80">
    <button name="lottery" image="token" at="60 40">
      <script>
        on click:
            wait 0.5
            give random(1, 3) coin to player
            close
      </script>
    </button>
  </page>
</game>
