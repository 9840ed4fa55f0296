<!-- A game's own interfaces: a display that is always there, a shop, and a list of errands. -->
<game title="Market day" size="480 270" player="hero">

  <!-- What stands in braces is an expression, and the widget follows it. -->
  <interface name="status">
    <row class="hud" place="top left" gap="10">
      <progress name="health" value="{player.health}" max="10" width="110"/>
      <picture image="coin" width="16" height="16"/>
      <label bold="true">{count(player, coin)}</label>
      <button class="flat" text="Errands" min_height="24" padding="2 8">
        <script>
          on click:
              if showing("errands"): close interface errands
              else: open interface errands
        </script>
      </button>
    </row>
  </interface>

  <interface name="errands" open="false">
    <column class="hud" place="top left" y="52" gap="4">
      <label each="errand in player.errands" text="• {errand}"/>
      <label visible="{not player.errands}" class="muted">Nothing left to do.</label>
    </column>
  </interface>

  <!-- `sender` is whoever opened it, so any character can keep this shop. -->
  <interface name="shop" modal="true">
    <window title="{sender}’s stall" width="360" resizable="false" gap="12">
      <row each="ware in sender" gap="12">
        <picture image="{ware}" width="32" height="32"/>
        <column grow="1" gap="0">
          <label bold="true">{ware}</label>
          <label class="muted">{ware.price} coins · {ware.quantity} left</label>
        </column>
        <button class="primary" text="Buy" enabled="{count(player, coin) >= ware.price}">
          <script>
            on click:
                take ware.price coin from player
                if ware is bread: player.errands -= ["Buy a loaf."]
                give 1 ware from sender to player
          </script>
        </button>
      </row>
      <separator/>
      <row>
        <label grow="1">You have {count(player, coin)} coins.</label>
        <button text="Leave"><script>on click: close</script></button>
      </row>
    </window>
    <script>on close: say sender "Come again!"</script>
  </interface>

  <page name="market" title="The market">
    <background image="harbour"/>
    <walk file="harbour_walk.png"/>
    <thing image="stall" at="554 250"/>
    <character name="hero" title="Wren" image="hero" at="470 256" speed="80" radius="3">
      <param name="health" value="6"/>
      <item like="coin" quantity="9"/>
      <script>on birth: self.errands = ["Buy a loaf.", "Get your strength back."]</script>
    </character>
    <character name="grocer" title="Marigold" image="grocer" at="518 250" approach="-18 0">
      <item like="apple" quantity="12"/>
      <item like="bread" quantity="3"/>
      <item like="tonic"/>
      <script>
        on click:
            walk player to self
            open interface shop
      </script>
    </character>
  </page>

  <prototype name="coin" kind="item" image="coin" quantity="1"/>
  <prototype name="food" kind="item" quantity="1">
    <script>
      on use:
          player.health = min(player.health + self.price, 10)
          if player.health == 10: player.errands -= ["Get your strength back."]
          take 1 self from player
    </script>
  </prototype>
  <prototype name="apple" like="food" title="apple" image="apple"><param name="price" value="2"/></prototype>
  <prototype name="bread" like="food" title="loaf" image="bread"><param name="price" value="3"/></prototype>
  <prototype name="tonic" like="food" title="sea tonic" image="tonic"><param name="price" value="6"/></prototype>

  <image name="harbour" file="harbour.png"/>
  <image name="stall" file="stall.png" anchor="26 48" body="3 36, 49 36, 49 49, 3 49"/>
  <image name="grocer" file="grocer.png" grid="16 28" anchor="8 26" body="3 23, 13 23, 13 27, 3 27"/>
  <image name="hero" file="hero.png" grid="16 28" anchor="8 26">
    <action name="stand" frames="0"/>
    <action name="walk" frames="1-4" fps="8"/>
    <action name="walk" facing="left" frames="6-9" fps="8"/>
    <action name="walk" facing="right" frames="11-14" fps="8"/>
    <action name="walk" facing="up" frames="16-19" fps="8"/>
  </image>
  <image name="coin" file="coin.png"/>
  <image name="apple" file="apple.png"/>
  <image name="bread" file="bread.png"/>
  <image name="tonic" file="tonic.png"/>
</game>
