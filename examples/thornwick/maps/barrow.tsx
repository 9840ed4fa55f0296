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
 <tile id="253"><animation><frame tileid="253" duration="260"/><frame tileid="254" duration="260"/><frame tileid="255" duration="260"/><frame tileid="256" duration="260"/></animation></tile>
 <tile id="257"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="257" duration="260"/><frame tileid="258" duration="260"/><frame tileid="259" duration="260"/><frame tileid="260" duration="260"/></animation></tile>
 <tile id="261"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="261" duration="260"/><frame tileid="262" duration="260"/><frame tileid="263" duration="260"/><frame tileid="264" duration="260"/></animation></tile>
 <tile id="265"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="265" duration="260"/><frame tileid="266" duration="260"/><frame tileid="267" duration="260"/><frame tileid="268" duration="260"/></animation></tile>
 <tile id="269"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="269" duration="260"/><frame tileid="270" duration="260"/><frame tileid="271" duration="260"/><frame tileid="272" duration="260"/></animation></tile>
 <tile id="273"><animation><frame tileid="273" duration="260"/><frame tileid="274" duration="260"/><frame tileid="275" duration="260"/><frame tileid="276" duration="260"/></animation></tile>
 <tile id="277"><animation><frame tileid="277" duration="260"/><frame tileid="278" duration="260"/><frame tileid="279" duration="260"/><frame tileid="280" duration="260"/></animation></tile>
 <tile id="281"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="281" duration="260"/><frame tileid="282" duration="260"/><frame tileid="283" duration="260"/><frame tileid="284" duration="260"/></animation></tile>
 <tile id="285"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="285" duration="260"/><frame tileid="286" duration="260"/><frame tileid="287" duration="260"/><frame tileid="288" duration="260"/></animation></tile>
 <tile id="289"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="289" duration="260"/><frame tileid="290" duration="260"/><frame tileid="291" duration="260"/><frame tileid="292" duration="260"/></animation></tile>
 <tile id="293"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="293" duration="260"/><frame tileid="294" duration="260"/><frame tileid="295" duration="260"/><frame tileid="296" duration="260"/></animation></tile>
 <tile id="297"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="297" duration="260"/><frame tileid="298" duration="260"/><frame tileid="299" duration="260"/><frame tileid="300" duration="260"/></animation></tile>
 <tile id="301"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="301" duration="260"/><frame tileid="302" duration="260"/><frame tileid="303" duration="260"/><frame tileid="304" duration="260"/></animation></tile>
 <tile id="305"><animation><frame tileid="305" duration="260"/><frame tileid="306" duration="260"/><frame tileid="307" duration="260"/><frame tileid="308" duration="260"/></animation></tile>
 <tile id="309"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="309" duration="260"/><frame tileid="310" duration="260"/><frame tileid="311" duration="260"/><frame tileid="312" duration="260"/></animation></tile>
 <tile id="313"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="313" duration="260"/><frame tileid="314" duration="260"/><frame tileid="315" duration="260"/><frame tileid="316" duration="260"/></animation></tile>
 <tile id="317"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="317" duration="260"/><frame tileid="318" duration="260"/><frame tileid="319" duration="260"/><frame tileid="320" duration="260"/></animation></tile>
 <tile id="321"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="321" duration="260"/><frame tileid="322" duration="260"/><frame tileid="323" duration="260"/><frame tileid="324" duration="260"/></animation></tile>
 <tile id="325"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="325" duration="260"/><frame tileid="326" duration="260"/><frame tileid="327" duration="260"/><frame tileid="328" duration="260"/></animation></tile>
 <tile id="329"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="329" duration="260"/><frame tileid="330" duration="260"/><frame tileid="331" duration="260"/><frame tileid="332" duration="260"/></animation></tile>
 <tile id="333"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="333" duration="260"/><frame tileid="334" duration="260"/><frame tileid="335" duration="260"/><frame tileid="336" duration="260"/></animation></tile>
 <tile id="337"><animation><frame tileid="337" duration="260"/><frame tileid="338" duration="260"/><frame tileid="339" duration="260"/><frame tileid="340" duration="260"/></animation></tile>
 <tile id="341"><animation><frame tileid="341" duration="260"/><frame tileid="342" duration="260"/><frame tileid="343" duration="260"/><frame tileid="344" duration="260"/></animation></tile>
 <tile id="345"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="345" duration="260"/><frame tileid="346" duration="260"/><frame tileid="347" duration="260"/><frame tileid="348" duration="260"/></animation></tile>
 <tile id="349"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="349" duration="260"/><frame tileid="350" duration="260"/><frame tileid="351" duration="260"/><frame tileid="352" duration="260"/></animation></tile>
 <tile id="353"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="353" duration="260"/><frame tileid="354" duration="260"/><frame tileid="355" duration="260"/><frame tileid="356" duration="260"/></animation></tile>
 <tile id="357"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="357" duration="260"/><frame tileid="358" duration="260"/><frame tileid="359" duration="260"/><frame tileid="360" duration="260"/></animation></tile>
 <tile id="361"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="361" duration="260"/><frame tileid="362" duration="260"/><frame tileid="363" duration="260"/><frame tileid="364" duration="260"/></animation></tile>
 <tile id="365"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="365" duration="260"/><frame tileid="366" duration="260"/><frame tileid="367" duration="260"/><frame tileid="368" duration="260"/></animation></tile>
 <tile id="369"><animation><frame tileid="369" duration="260"/><frame tileid="370" duration="260"/><frame tileid="371" duration="260"/><frame tileid="372" duration="260"/></animation></tile>
 <tile id="373"><animation><frame tileid="373" duration="260"/><frame tileid="374" duration="260"/><frame tileid="375" duration="260"/><frame tileid="376" duration="260"/></animation></tile>
 <tile id="377"><animation><frame tileid="377" duration="260"/><frame tileid="378" duration="260"/><frame tileid="379" duration="260"/><frame tileid="380" duration="260"/></animation></tile>
 <tile id="381"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="381" duration="260"/><frame tileid="382" duration="260"/><frame tileid="383" duration="260"/><frame tileid="384" duration="260"/></animation></tile>
 <tile id="385"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="385" duration="260"/><frame tileid="386" duration="260"/><frame tileid="387" duration="260"/><frame tileid="388" duration="260"/></animation></tile>
 <tile id="389"><animation><frame tileid="389" duration="260"/><frame tileid="390" duration="260"/><frame tileid="391" duration="260"/><frame tileid="392" duration="260"/></animation></tile>
 <tile id="393"><animation><frame tileid="393" duration="260"/><frame tileid="394" duration="260"/><frame tileid="395" duration="260"/><frame tileid="396" duration="260"/></animation></tile>
 <tile id="397"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="397" duration="260"/><frame tileid="398" duration="260"/><frame tileid="399" duration="260"/><frame tileid="400" duration="260"/></animation></tile>
 <tile id="401"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="401" duration="260"/><frame tileid="402" duration="260"/><frame tileid="403" duration="260"/><frame tileid="404" duration="260"/></animation></tile>
 <tile id="405"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="405" duration="260"/><frame tileid="406" duration="260"/><frame tileid="407" duration="260"/><frame tileid="408" duration="260"/></animation></tile>
 <tile id="409"><animation><frame tileid="409" duration="260"/><frame tileid="410" duration="260"/><frame tileid="411" duration="260"/><frame tileid="412" duration="260"/></animation></tile>
 <tile id="413"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="413" duration="260"/><frame tileid="414" duration="260"/><frame tileid="415" duration="260"/><frame tileid="416" duration="260"/></animation></tile>
 <tile id="417"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="417" duration="260"/><frame tileid="418" duration="260"/><frame tileid="419" duration="260"/><frame tileid="420" duration="260"/></animation></tile>
 <tile id="421"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="421" duration="260"/><frame tileid="422" duration="260"/><frame tileid="423" duration="260"/><frame tileid="424" duration="260"/></animation></tile>
 <tile id="425"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="425" duration="260"/><frame tileid="426" duration="260"/><frame tileid="427" duration="260"/><frame tileid="428" duration="260"/></animation></tile>
 <tile id="429"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="429" duration="260"/><frame tileid="430" duration="260"/><frame tileid="431" duration="260"/><frame tileid="432" duration="260"/></animation></tile>
 <tile id="433"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="433" duration="260"/><frame tileid="434" duration="260"/><frame tileid="435" duration="260"/><frame tileid="436" duration="260"/></animation></tile>
 <tile id="437"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="437" duration="260"/><frame tileid="438" duration="260"/><frame tileid="439" duration="260"/><frame tileid="440" duration="260"/></animation></tile>
 <tile id="441"><animation><frame tileid="441" duration="260"/><frame tileid="442" duration="260"/><frame tileid="443" duration="260"/><frame tileid="444" duration="260"/></animation></tile>
 <tile id="445"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="445" duration="260"/><frame tileid="446" duration="260"/><frame tileid="447" duration="260"/><frame tileid="448" duration="260"/></animation></tile>
 <tile id="449"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="449" duration="260"/><frame tileid="450" duration="260"/><frame tileid="451" duration="260"/><frame tileid="452" duration="260"/></animation></tile>
 <tile id="453"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="453" duration="260"/><frame tileid="454" duration="260"/><frame tileid="455" duration="260"/><frame tileid="456" duration="260"/></animation></tile>
 <tile id="457"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="457" duration="260"/><frame tileid="458" duration="260"/><frame tileid="459" duration="260"/><frame tileid="460" duration="260"/></animation></tile>
 <tile id="461"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="461" duration="260"/><frame tileid="462" duration="260"/><frame tileid="463" duration="260"/><frame tileid="464" duration="260"/></animation></tile>
 <tile id="465"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="465" duration="260"/><frame tileid="466" duration="260"/><frame tileid="467" duration="260"/><frame tileid="468" duration="260"/></animation></tile>
 <tile id="469"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="469" duration="260"/><frame tileid="470" duration="260"/><frame tileid="471" duration="260"/><frame tileid="472" duration="260"/></animation></tile>
 <tile id="473"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="473" duration="260"/><frame tileid="474" duration="260"/><frame tileid="475" duration="260"/><frame tileid="476" duration="260"/></animation></tile>
 <tile id="477"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="477" duration="260"/><frame tileid="478" duration="260"/><frame tileid="479" duration="260"/><frame tileid="480" duration="260"/></animation></tile>
 <tile id="481"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="481" duration="260"/><frame tileid="482" duration="260"/><frame tileid="483" duration="260"/><frame tileid="484" duration="260"/></animation></tile>
 <tile id="485"><animation><frame tileid="485" duration="260"/><frame tileid="486" duration="260"/><frame tileid="487" duration="260"/><frame tileid="488" duration="260"/></animation></tile>
 <tile id="489"><animation><frame tileid="489" duration="260"/><frame tileid="490" duration="260"/><frame tileid="491" duration="260"/><frame tileid="492" duration="260"/></animation></tile>
 <tile id="493"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="493" duration="260"/><frame tileid="494" duration="260"/><frame tileid="495" duration="260"/><frame tileid="496" duration="260"/></animation></tile>
 <tile id="497"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="497" duration="260"/><frame tileid="498" duration="260"/><frame tileid="499" duration="260"/><frame tileid="500" duration="260"/></animation></tile>
 <tile id="501"><animation><frame tileid="501" duration="260"/><frame tileid="502" duration="260"/><frame tileid="503" duration="260"/><frame tileid="504" duration="260"/></animation></tile>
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
 <tile id="543"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="544"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="545"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="546"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="547"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="548"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="549"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="550"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="551"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="552"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="553"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="554"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="555"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="556"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="557"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="558"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="559"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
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
