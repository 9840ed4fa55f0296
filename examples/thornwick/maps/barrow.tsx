<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="barrow" tilewidth="16" tileheight="16" tilecount="570" columns="30">
 <image source="barrow.png" width="480" height="304"/>
 <tile id="15"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="15" duration="260"/><frame tileid="16" duration="260"/><frame tileid="17" duration="260"/><frame tileid="18" duration="260"/></animation></tile>
 <tile id="19"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="19" duration="260"/><frame tileid="20" duration="260"/><frame tileid="21" duration="260"/><frame tileid="22" duration="260"/></animation></tile>
 <tile id="23"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="23" duration="260"/><frame tileid="24" duration="260"/><frame tileid="25" duration="260"/><frame tileid="26" duration="260"/></animation></tile>
 <tile id="27"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="27" duration="260"/><frame tileid="28" duration="260"/><frame tileid="29" duration="260"/><frame tileid="30" duration="260"/></animation></tile>
 <tile id="31"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="31" duration="260"/><frame tileid="32" duration="260"/><frame tileid="33" duration="260"/><frame tileid="34" duration="260"/></animation></tile>
 <tile id="35"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="35" duration="260"/><frame tileid="36" duration="260"/><frame tileid="37" duration="260"/><frame tileid="38" duration="260"/></animation></tile>
 <tile id="39"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="39" duration="260"/><frame tileid="40" duration="260"/><frame tileid="41" duration="260"/><frame tileid="42" duration="260"/></animation></tile>
 <tile id="43"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="43" duration="260"/><frame tileid="44" duration="260"/><frame tileid="45" duration="260"/><frame tileid="46" duration="260"/></animation></tile>
 <tile id="47"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="47" duration="260"/><frame tileid="48" duration="260"/><frame tileid="49" duration="260"/><frame tileid="50" duration="260"/></animation></tile>
 <tile id="51"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="51" duration="260"/><frame tileid="52" duration="260"/><frame tileid="53" duration="260"/><frame tileid="54" duration="260"/></animation></tile>
 <tile id="55"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="55" duration="260"/><frame tileid="56" duration="260"/><frame tileid="57" duration="260"/><frame tileid="58" duration="260"/></animation></tile>
 <tile id="59"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="59" duration="260"/><frame tileid="60" duration="260"/><frame tileid="61" duration="260"/><frame tileid="62" duration="260"/></animation></tile>
 <tile id="63"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="63" duration="260"/><frame tileid="64" duration="260"/><frame tileid="65" duration="260"/><frame tileid="66" duration="260"/></animation></tile>
 <tile id="67"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="67" duration="260"/><frame tileid="68" duration="260"/><frame tileid="69" duration="260"/><frame tileid="70" duration="260"/></animation></tile>
 <tile id="71"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="71" duration="260"/><frame tileid="72" duration="260"/><frame tileid="73" duration="260"/><frame tileid="74" duration="260"/></animation></tile>
 <tile id="230"><animation><frame tileid="230" duration="260"/><frame tileid="231" duration="260"/><frame tileid="232" duration="260"/><frame tileid="233" duration="260"/></animation></tile>
 <tile id="234"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="234" duration="260"/><frame tileid="235" duration="260"/><frame tileid="236" duration="260"/><frame tileid="237" duration="260"/></animation></tile>
 <tile id="238"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="238" duration="260"/><frame tileid="239" duration="260"/><frame tileid="240" duration="260"/><frame tileid="241" duration="260"/></animation></tile>
 <tile id="242"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="242" duration="260"/><frame tileid="243" duration="260"/><frame tileid="244" duration="260"/><frame tileid="245" duration="260"/></animation></tile>
 <tile id="246"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="246" duration="260"/><frame tileid="247" duration="260"/><frame tileid="248" duration="260"/><frame tileid="249" duration="260"/></animation></tile>
 <tile id="250"><animation><frame tileid="250" duration="260"/><frame tileid="251" duration="260"/><frame tileid="252" duration="260"/><frame tileid="253" duration="260"/></animation></tile>
 <tile id="254"><animation><frame tileid="254" duration="260"/><frame tileid="255" duration="260"/><frame tileid="256" duration="260"/><frame tileid="257" duration="260"/></animation></tile>
 <tile id="258"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="258" duration="260"/><frame tileid="259" duration="260"/><frame tileid="260" duration="260"/><frame tileid="261" duration="260"/></animation></tile>
 <tile id="262"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="262" duration="260"/><frame tileid="263" duration="260"/><frame tileid="264" duration="260"/><frame tileid="265" duration="260"/></animation></tile>
 <tile id="266"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="266" duration="260"/><frame tileid="267" duration="260"/><frame tileid="268" duration="260"/><frame tileid="269" duration="260"/></animation></tile>
 <tile id="270"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="270" duration="260"/><frame tileid="271" duration="260"/><frame tileid="272" duration="260"/><frame tileid="273" duration="260"/></animation></tile>
 <tile id="274"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="274" duration="260"/><frame tileid="275" duration="260"/><frame tileid="276" duration="260"/><frame tileid="277" duration="260"/></animation></tile>
 <tile id="278"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="278" duration="260"/><frame tileid="279" duration="260"/><frame tileid="280" duration="260"/><frame tileid="281" duration="260"/></animation></tile>
 <tile id="282"><animation><frame tileid="282" duration="260"/><frame tileid="283" duration="260"/><frame tileid="284" duration="260"/><frame tileid="285" duration="260"/></animation></tile>
 <tile id="286"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="286" duration="260"/><frame tileid="287" duration="260"/><frame tileid="288" duration="260"/><frame tileid="289" duration="260"/></animation></tile>
 <tile id="290"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="290" duration="260"/><frame tileid="291" duration="260"/><frame tileid="292" duration="260"/><frame tileid="293" duration="260"/></animation></tile>
 <tile id="294"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="294" duration="260"/><frame tileid="295" duration="260"/><frame tileid="296" duration="260"/><frame tileid="297" duration="260"/></animation></tile>
 <tile id="298"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="298" duration="260"/><frame tileid="299" duration="260"/><frame tileid="300" duration="260"/><frame tileid="301" duration="260"/></animation></tile>
 <tile id="302"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="302" duration="260"/><frame tileid="303" duration="260"/><frame tileid="304" duration="260"/><frame tileid="305" duration="260"/></animation></tile>
 <tile id="306"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="306" duration="260"/><frame tileid="307" duration="260"/><frame tileid="308" duration="260"/><frame tileid="309" duration="260"/></animation></tile>
 <tile id="310"><animation><frame tileid="310" duration="260"/><frame tileid="311" duration="260"/><frame tileid="312" duration="260"/><frame tileid="313" duration="260"/></animation></tile>
 <tile id="314"><animation><frame tileid="314" duration="260"/><frame tileid="315" duration="260"/><frame tileid="316" duration="260"/><frame tileid="317" duration="260"/></animation></tile>
 <tile id="318"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="318" duration="260"/><frame tileid="319" duration="260"/><frame tileid="320" duration="260"/><frame tileid="321" duration="260"/></animation></tile>
 <tile id="322"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="322" duration="260"/><frame tileid="323" duration="260"/><frame tileid="324" duration="260"/><frame tileid="325" duration="260"/></animation></tile>
 <tile id="326"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="326" duration="260"/><frame tileid="327" duration="260"/><frame tileid="328" duration="260"/><frame tileid="329" duration="260"/></animation></tile>
 <tile id="330"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="330" duration="260"/><frame tileid="331" duration="260"/><frame tileid="332" duration="260"/><frame tileid="333" duration="260"/></animation></tile>
 <tile id="334"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="334" duration="260"/><frame tileid="335" duration="260"/><frame tileid="336" duration="260"/><frame tileid="337" duration="260"/></animation></tile>
 <tile id="338"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="338" duration="260"/><frame tileid="339" duration="260"/><frame tileid="340" duration="260"/><frame tileid="341" duration="260"/></animation></tile>
 <tile id="342"><animation><frame tileid="342" duration="260"/><frame tileid="343" duration="260"/><frame tileid="344" duration="260"/><frame tileid="345" duration="260"/></animation></tile>
 <tile id="346"><animation><frame tileid="346" duration="260"/><frame tileid="347" duration="260"/><frame tileid="348" duration="260"/><frame tileid="349" duration="260"/></animation></tile>
 <tile id="350"><animation><frame tileid="350" duration="260"/><frame tileid="351" duration="260"/><frame tileid="352" duration="260"/><frame tileid="353" duration="260"/></animation></tile>
 <tile id="354"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="354" duration="260"/><frame tileid="355" duration="260"/><frame tileid="356" duration="260"/><frame tileid="357" duration="260"/></animation></tile>
 <tile id="358"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="358" duration="260"/><frame tileid="359" duration="260"/><frame tileid="360" duration="260"/><frame tileid="361" duration="260"/></animation></tile>
 <tile id="362"><animation><frame tileid="362" duration="260"/><frame tileid="363" duration="260"/><frame tileid="364" duration="260"/><frame tileid="365" duration="260"/></animation></tile>
 <tile id="366"><animation><frame tileid="366" duration="260"/><frame tileid="367" duration="260"/><frame tileid="368" duration="260"/><frame tileid="369" duration="260"/></animation></tile>
 <tile id="370"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="370" duration="260"/><frame tileid="371" duration="260"/><frame tileid="372" duration="260"/><frame tileid="373" duration="260"/></animation></tile>
 <tile id="374"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="374" duration="260"/><frame tileid="375" duration="260"/><frame tileid="376" duration="260"/><frame tileid="377" duration="260"/></animation></tile>
 <tile id="378"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="378" duration="260"/><frame tileid="379" duration="260"/><frame tileid="380" duration="260"/><frame tileid="381" duration="260"/></animation></tile>
 <tile id="382"><animation><frame tileid="382" duration="260"/><frame tileid="383" duration="260"/><frame tileid="384" duration="260"/><frame tileid="385" duration="260"/></animation></tile>
 <tile id="386"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="386" duration="260"/><frame tileid="387" duration="260"/><frame tileid="388" duration="260"/><frame tileid="389" duration="260"/></animation></tile>
 <tile id="390"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="390" duration="260"/><frame tileid="391" duration="260"/><frame tileid="392" duration="260"/><frame tileid="393" duration="260"/></animation></tile>
 <tile id="394"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="394" duration="260"/><frame tileid="395" duration="260"/><frame tileid="396" duration="260"/><frame tileid="397" duration="260"/></animation></tile>
 <tile id="398"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="398" duration="260"/><frame tileid="399" duration="260"/><frame tileid="400" duration="260"/><frame tileid="401" duration="260"/></animation></tile>
 <tile id="402"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="402" duration="260"/><frame tileid="403" duration="260"/><frame tileid="404" duration="260"/><frame tileid="405" duration="260"/></animation></tile>
 <tile id="406"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="406" duration="260"/><frame tileid="407" duration="260"/><frame tileid="408" duration="260"/><frame tileid="409" duration="260"/></animation></tile>
 <tile id="410"><animation><frame tileid="410" duration="260"/><frame tileid="411" duration="260"/><frame tileid="412" duration="260"/><frame tileid="413" duration="260"/></animation></tile>
 <tile id="414"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="414" duration="260"/><frame tileid="415" duration="260"/><frame tileid="416" duration="260"/><frame tileid="417" duration="260"/></animation></tile>
 <tile id="418"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="418" duration="260"/><frame tileid="419" duration="260"/><frame tileid="420" duration="260"/><frame tileid="421" duration="260"/></animation></tile>
 <tile id="422"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="422" duration="260"/><frame tileid="423" duration="260"/><frame tileid="424" duration="260"/><frame tileid="425" duration="260"/></animation></tile>
 <tile id="426"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="426" duration="260"/><frame tileid="427" duration="260"/><frame tileid="428" duration="260"/><frame tileid="429" duration="260"/></animation></tile>
 <tile id="430"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="430" duration="260"/><frame tileid="431" duration="260"/><frame tileid="432" duration="260"/><frame tileid="433" duration="260"/></animation></tile>
 <tile id="434"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="434" duration="260"/><frame tileid="435" duration="260"/><frame tileid="436" duration="260"/><frame tileid="437" duration="260"/></animation></tile>
 <tile id="438"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="438" duration="260"/><frame tileid="439" duration="260"/><frame tileid="440" duration="260"/><frame tileid="441" duration="260"/></animation></tile>
 <tile id="442"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="442" duration="260"/><frame tileid="443" duration="260"/><frame tileid="444" duration="260"/><frame tileid="445" duration="260"/></animation></tile>
 <tile id="446"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="446" duration="260"/><frame tileid="447" duration="260"/><frame tileid="448" duration="260"/><frame tileid="449" duration="260"/></animation></tile>
 <tile id="450"><animation><frame tileid="450" duration="260"/><frame tileid="451" duration="260"/><frame tileid="452" duration="260"/><frame tileid="453" duration="260"/></animation></tile>
 <tile id="454"><animation><frame tileid="454" duration="260"/><frame tileid="455" duration="260"/><frame tileid="456" duration="260"/><frame tileid="457" duration="260"/></animation></tile>
 <tile id="458"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="458" duration="260"/><frame tileid="459" duration="260"/><frame tileid="460" duration="260"/><frame tileid="461" duration="260"/></animation></tile>
 <tile id="462"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="462" duration="260"/><frame tileid="463" duration="260"/><frame tileid="464" duration="260"/><frame tileid="465" duration="260"/></animation></tile>
 <tile id="466"><animation><frame tileid="466" duration="260"/><frame tileid="467" duration="260"/><frame tileid="468" duration="260"/><frame tileid="469" duration="260"/></animation></tile>
 <tile id="482"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="483"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="484"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="485"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="486"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="487"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="488"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="489"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="490"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="491"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="492"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="493"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="494"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="495"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="496"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="497"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="498"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="499"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="500"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="501"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="502"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="503"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="504"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="505"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="506"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="507"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="508"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="509"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="510"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="511"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="512"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="513"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="514"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="515"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="516"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="517"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="518"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="519"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="520"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="521"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="522"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="523"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="524"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="525"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="526"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="527"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="528"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="529"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="530"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="531"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="532"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="533"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="534"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="535"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="536"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="537"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="538"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="539"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="540"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="541"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="542"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <wangsets>
  <wangset name="moss" type="corner" tile="-1">
   <wangcolor name="moss" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pool" type="corner" tile="-1">
   <wangcolor name="pool" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="43" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="47" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
