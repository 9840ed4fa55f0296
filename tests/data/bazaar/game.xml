<!-- Trades that take time, so that a kill finds them half done. No coin, gem or token is ever made or lost. -->
<game title="Bazaar" size="320 200" player="trader">
  <prototype name="coin" kind="item" quantity="1"/>
  <prototype name="token" kind="item"/>
  <prototype name="receipt" kind="item"/>

  <script>
    function begin():
        game.busy += 1

    function finish(who):
        who.deals += 1
        if who.receipt:
            remove who.receipt
        let slip = spawn receipt at bank
        slip.title = "receipt {who.deals}"
        who.receipt = slip
        give slip to who
        game.busy -= 1
  </script>

  <page name="market" title="Market" size="320 200">
    <character name="trader" at="160 100" speed="1500">
      <item like="coin" quantity="50"/>
      <script>
        on join:
            game.present += 1
            if message.first:
                for i in range(2):
                    let made = spawn token at self
                    made.title = "token {self.title}{i}"
                    give made to self

        on quit:
            game.present -= 1
      </script>
    </character>

    <character name="bank" at="100 60">
      <item like="coin" quantity="10000"/>
    </character>

    <item name="ruby" at="140 120"/>
    <item name="pearl" at="180 120"/>

    <!-- The coins are for a while in nobody's hands. -->
    <thing name="stall" at="120 100">
      <script>
        on click:
            let price = random(1, 3)
            take price coin from player
            begin()
            wait 0.02
            give price coin to bank
            wait 0.02
            player.balance -= price
            finish(player)
      </script>
    </thing>

    <!-- A walk comes between the two halves. -->
    <thing name="mint" at="200 100">
      <script>
        on click:
            take 2 coin from bank
            begin()
            player.balance += 2
            walk player to self
            give 2 coin to player
            finish(player)
      </script>
    </thing>

    <!-- A choice does. -->
    <thing name="pawnshop" at="160 60">
      <script>
        on click:
            take 5 coin from player
            begin()
            choose:
                "Redeem.":
                    give 5 coin to player
            finish(player)
      </script>
    </thing>

    <!-- It pays whoever came before, who may be away. -->
    <thing name="post" at="160 140">
      <script>
        on click:
            let other = self.last or player
            self.last = player
            give 1 coin from player to other
            begin()
            wait 0.02
            player.balance -= 1
            other.balance += 1
            finish(player)
      </script>
    </thing>

    <thing name="books" at="220 60">
      <script>
        on look:
            while game.busy:
                wait 0.02
            choose:
                "bank {count(bank, coin)} balance {player.balance or 0} deals {player.deals or 0} present {game.present}":
                    pass
      </script>
    </thing>
  </page>
</game>
