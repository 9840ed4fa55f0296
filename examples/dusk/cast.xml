<library>
  <image name="ida" file="cast/rough.png"><action name="stand" frames="0"/><action name="walk" frames="0"/><action name="talk" frames="0"/><action name="reach" frames="0"/><action name="sleep" frames="0"/><action name="fly" frames="0"/></image>
  <image name="ida_face" from="ida" rect="0 0 48 48"/>
  <image name="maud" file="cast/rough.png"><action name="stand" frames="0"/><action name="walk" frames="0"/><action name="talk" frames="0"/><action name="reach" frames="0"/><action name="sleep" frames="0"/><action name="fly" frames="0"/></image>
  <image name="maud_face" from="maud" rect="0 0 48 48"/>
  <image name="tobias" file="cast/rough.png"><action name="stand" frames="0"/><action name="walk" frames="0"/><action name="talk" frames="0"/><action name="reach" frames="0"/><action name="sleep" frames="0"/><action name="fly" frames="0"/></image>
  <image name="tobias_face" from="tobias" rect="0 0 48 48"/>
  <image name="orrin" file="cast/rough.png"><action name="stand" frames="0"/><action name="walk" frames="0"/><action name="talk" frames="0"/><action name="reach" frames="0"/><action name="sleep" frames="0"/><action name="fly" frames="0"/></image>
  <image name="orrin_face" from="orrin" rect="0 0 48 48"/>
  <image name="pell" file="cast/rough.png"><action name="stand" frames="0"/><action name="walk" frames="0"/><action name="talk" frames="0"/><action name="reach" frames="0"/><action name="sleep" frames="0"/><action name="fly" frames="0"/></image>
  <image name="pell_face" from="pell" rect="0 0 48 48"/>
  <image name="magpie" file="cast/rough.png"><action name="stand" frames="0"/><action name="walk" frames="0"/><action name="talk" frames="0"/><action name="reach" frames="0"/><action name="sleep" frames="0"/><action name="fly" frames="0"/></image>
  <image name="magpie_face" from="magpie" rect="0 0 48 48"/>
  <image name="icon_parcel" from="ida" rect="0 0 48 48"/>
  <image name="icon_hook" from="ida" rect="0 0 48 48"/>
  <image name="icon_string" from="ida" rect="0 0 48 48"/>
  <image name="icon_magnet" from="ida" rect="0 0 48 48"/>
  <image name="icon_line" from="ida" rect="0 0 48 48"/>
  <image name="icon_rod" from="ida" rect="0 0 48 48"/>
  <image name="icon_gear" from="ida" rect="0 0 48 48"/>
  <image name="icon_oil" from="ida" rect="0 0 48 48"/>
  <image name="icon_key" from="ida" rect="0 0 48 48"/>
  <image name="icon_cake" from="ida" rect="0 0 48 48"/>
  <image name="icon_spoon" from="ida" rect="0 0 48 48"/>
  <image name="icon_spoon_bright" from="ida" rect="0 0 48 48"/>
  <image name="icon_letter" from="ida" rect="0 0 48 48"/>
  <image name="icon_pear" from="ida" rect="0 0 48 48"/>
</library>
