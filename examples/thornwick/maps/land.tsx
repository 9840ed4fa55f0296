<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="land" tilewidth="16" tileheight="16" tilecount="2070" columns="30">
 <image source="land.png" width="480" height="1104"/>
 <tile id="135"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="136"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="137"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="138"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="139"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="140"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="141"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="142"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="143"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="144"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="145"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="146"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="147"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="148"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="149"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="150"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="150" duration="260"/><frame tileid="151" duration="260"/><frame tileid="152" duration="260"/><frame tileid="153" duration="260"/></animation></tile>
 <tile id="154"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="154" duration="260"/><frame tileid="155" duration="260"/><frame tileid="156" duration="260"/><frame tileid="157" duration="260"/></animation></tile>
 <tile id="158"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="158" duration="260"/><frame tileid="159" duration="260"/><frame tileid="160" duration="260"/><frame tileid="161" duration="260"/></animation></tile>
 <tile id="162"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="162" duration="260"/><frame tileid="163" duration="260"/><frame tileid="164" duration="260"/><frame tileid="165" duration="260"/></animation></tile>
 <tile id="166"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="166" duration="260"/><frame tileid="167" duration="260"/><frame tileid="168" duration="260"/><frame tileid="169" duration="260"/></animation></tile>
 <tile id="170"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="170" duration="260"/><frame tileid="171" duration="260"/><frame tileid="172" duration="260"/><frame tileid="173" duration="260"/></animation></tile>
 <tile id="174"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="174" duration="260"/><frame tileid="175" duration="260"/><frame tileid="176" duration="260"/><frame tileid="177" duration="260"/></animation></tile>
 <tile id="178"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="178" duration="260"/><frame tileid="179" duration="260"/><frame tileid="180" duration="260"/><frame tileid="181" duration="260"/></animation></tile>
 <tile id="182"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="182" duration="260"/><frame tileid="183" duration="260"/><frame tileid="184" duration="260"/><frame tileid="185" duration="260"/></animation></tile>
 <tile id="186"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="186" duration="260"/><frame tileid="187" duration="260"/><frame tileid="188" duration="260"/><frame tileid="189" duration="260"/></animation></tile>
 <tile id="190"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="190" duration="260"/><frame tileid="191" duration="260"/><frame tileid="192" duration="260"/><frame tileid="193" duration="260"/></animation></tile>
 <tile id="194"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="194" duration="260"/><frame tileid="195" duration="260"/><frame tileid="196" duration="260"/><frame tileid="197" duration="260"/></animation></tile>
 <tile id="198"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="198" duration="260"/><frame tileid="199" duration="260"/><frame tileid="200" duration="260"/><frame tileid="201" duration="260"/></animation></tile>
 <tile id="202"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="202" duration="260"/><frame tileid="203" duration="260"/><frame tileid="204" duration="260"/><frame tileid="205" duration="260"/></animation></tile>
 <tile id="206"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="206" duration="260"/><frame tileid="207" duration="260"/><frame tileid="208" duration="260"/><frame tileid="209" duration="260"/></animation></tile>
 <tile id="825"><animation><frame tileid="825" duration="260"/><frame tileid="826" duration="260"/><frame tileid="827" duration="260"/><frame tileid="828" duration="260"/></animation></tile>
 <tile id="829"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="829" duration="260"/><frame tileid="830" duration="260"/><frame tileid="831" duration="260"/><frame tileid="832" duration="260"/></animation></tile>
 <tile id="833"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="833" duration="260"/><frame tileid="834" duration="260"/><frame tileid="835" duration="260"/><frame tileid="836" duration="260"/></animation></tile>
 <tile id="837"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="837" duration="260"/><frame tileid="838" duration="260"/><frame tileid="839" duration="260"/><frame tileid="840" duration="260"/></animation></tile>
 <tile id="841"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="841" duration="260"/><frame tileid="842" duration="260"/><frame tileid="843" duration="260"/><frame tileid="844" duration="260"/></animation></tile>
 <tile id="845"><animation><frame tileid="845" duration="260"/><frame tileid="846" duration="260"/><frame tileid="847" duration="260"/><frame tileid="848" duration="260"/></animation></tile>
 <tile id="849"><animation><frame tileid="849" duration="260"/><frame tileid="850" duration="260"/><frame tileid="851" duration="260"/><frame tileid="852" duration="260"/></animation></tile>
 <tile id="853"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="853" duration="260"/><frame tileid="854" duration="260"/><frame tileid="855" duration="260"/><frame tileid="856" duration="260"/></animation></tile>
 <tile id="857"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="857" duration="260"/><frame tileid="858" duration="260"/><frame tileid="859" duration="260"/><frame tileid="860" duration="260"/></animation></tile>
 <tile id="861"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="861" duration="260"/><frame tileid="862" duration="260"/><frame tileid="863" duration="260"/><frame tileid="864" duration="260"/></animation></tile>
 <tile id="865"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="865" duration="260"/><frame tileid="866" duration="260"/><frame tileid="867" duration="260"/><frame tileid="868" duration="260"/></animation></tile>
 <tile id="869"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="869" duration="260"/><frame tileid="870" duration="260"/><frame tileid="871" duration="260"/><frame tileid="872" duration="260"/></animation></tile>
 <tile id="873"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="873" duration="260"/><frame tileid="874" duration="260"/><frame tileid="875" duration="260"/><frame tileid="876" duration="260"/></animation></tile>
 <tile id="877"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="877" duration="260"/><frame tileid="878" duration="260"/><frame tileid="879" duration="260"/><frame tileid="880" duration="260"/></animation></tile>
 <tile id="881"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="881" duration="260"/><frame tileid="882" duration="260"/><frame tileid="883" duration="260"/><frame tileid="884" duration="260"/></animation></tile>
 <tile id="885"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="885" duration="260"/><frame tileid="886" duration="260"/><frame tileid="887" duration="260"/><frame tileid="888" duration="260"/></animation></tile>
 <tile id="889"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="889" duration="260"/><frame tileid="890" duration="260"/><frame tileid="891" duration="260"/><frame tileid="892" duration="260"/></animation></tile>
 <tile id="893"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="893" duration="260"/><frame tileid="894" duration="260"/><frame tileid="895" duration="260"/><frame tileid="896" duration="260"/></animation></tile>
 <tile id="897"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="897" duration="260"/><frame tileid="898" duration="260"/><frame tileid="899" duration="260"/><frame tileid="900" duration="260"/></animation></tile>
 <tile id="901"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="901" duration="260"/><frame tileid="902" duration="260"/><frame tileid="903" duration="260"/><frame tileid="904" duration="260"/></animation></tile>
 <tile id="905"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="905" duration="260"/><frame tileid="906" duration="260"/><frame tileid="907" duration="260"/><frame tileid="908" duration="260"/></animation></tile>
 <tile id="909"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="909" duration="260"/><frame tileid="910" duration="260"/><frame tileid="911" duration="260"/><frame tileid="912" duration="260"/></animation></tile>
 <tile id="913"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="913" duration="260"/><frame tileid="914" duration="260"/><frame tileid="915" duration="260"/><frame tileid="916" duration="260"/></animation></tile>
 <tile id="917"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="917" duration="260"/><frame tileid="918" duration="260"/><frame tileid="919" duration="260"/><frame tileid="920" duration="260"/></animation></tile>
 <tile id="921"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="921" duration="260"/><frame tileid="922" duration="260"/><frame tileid="923" duration="260"/><frame tileid="924" duration="260"/></animation></tile>
 <tile id="925"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="925" duration="260"/><frame tileid="926" duration="260"/><frame tileid="927" duration="260"/><frame tileid="928" duration="260"/></animation></tile>
 <tile id="929"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="929" duration="260"/><frame tileid="930" duration="260"/><frame tileid="931" duration="260"/><frame tileid="932" duration="260"/></animation></tile>
 <tile id="933"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="933" duration="260"/><frame tileid="934" duration="260"/><frame tileid="935" duration="260"/><frame tileid="936" duration="260"/></animation></tile>
 <tile id="937"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="937" duration="260"/><frame tileid="938" duration="260"/><frame tileid="939" duration="260"/><frame tileid="940" duration="260"/></animation></tile>
 <tile id="941"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="941" duration="260"/><frame tileid="942" duration="260"/><frame tileid="943" duration="260"/><frame tileid="944" duration="260"/></animation></tile>
 <tile id="945"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="945" duration="260"/><frame tileid="946" duration="260"/><frame tileid="947" duration="260"/><frame tileid="948" duration="260"/></animation></tile>
 <tile id="949"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="949" duration="260"/><frame tileid="950" duration="260"/><frame tileid="951" duration="260"/><frame tileid="952" duration="260"/></animation></tile>
 <tile id="953"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="953" duration="260"/><frame tileid="954" duration="260"/><frame tileid="955" duration="260"/><frame tileid="956" duration="260"/></animation></tile>
 <tile id="957"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="957" duration="260"/><frame tileid="958" duration="260"/><frame tileid="959" duration="260"/><frame tileid="960" duration="260"/></animation></tile>
 <tile id="961"><animation><frame tileid="961" duration="260"/><frame tileid="962" duration="260"/><frame tileid="963" duration="260"/><frame tileid="964" duration="260"/></animation></tile>
 <tile id="965"><animation><frame tileid="965" duration="260"/><frame tileid="966" duration="260"/><frame tileid="967" duration="260"/><frame tileid="968" duration="260"/></animation></tile>
 <tile id="969"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="969" duration="260"/><frame tileid="970" duration="260"/><frame tileid="971" duration="260"/><frame tileid="972" duration="260"/></animation></tile>
 <tile id="973"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="973" duration="260"/><frame tileid="974" duration="260"/><frame tileid="975" duration="260"/><frame tileid="976" duration="260"/></animation></tile>
 <tile id="977"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="977" duration="260"/><frame tileid="978" duration="260"/><frame tileid="979" duration="260"/><frame tileid="980" duration="260"/></animation></tile>
 <tile id="981"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="981" duration="260"/><frame tileid="982" duration="260"/><frame tileid="983" duration="260"/><frame tileid="984" duration="260"/></animation></tile>
 <tile id="985"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="985" duration="260"/><frame tileid="986" duration="260"/><frame tileid="987" duration="260"/><frame tileid="988" duration="260"/></animation></tile>
 <tile id="989"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="989" duration="260"/><frame tileid="990" duration="260"/><frame tileid="991" duration="260"/><frame tileid="992" duration="260"/></animation></tile>
 <tile id="993"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="993" duration="260"/><frame tileid="994" duration="260"/><frame tileid="995" duration="260"/><frame tileid="996" duration="260"/></animation></tile>
 <tile id="997"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="997" duration="260"/><frame tileid="998" duration="260"/><frame tileid="999" duration="260"/><frame tileid="1000" duration="260"/></animation></tile>
 <tile id="1001"><animation><frame tileid="1001" duration="260"/><frame tileid="1002" duration="260"/><frame tileid="1003" duration="260"/><frame tileid="1004" duration="260"/></animation></tile>
 <tile id="1005"><animation><frame tileid="1005" duration="260"/><frame tileid="1006" duration="260"/><frame tileid="1007" duration="260"/><frame tileid="1008" duration="260"/></animation></tile>
 <tile id="1009"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1009" duration="260"/><frame tileid="1010" duration="260"/><frame tileid="1011" duration="260"/><frame tileid="1012" duration="260"/></animation></tile>
 <tile id="1013"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1013" duration="260"/><frame tileid="1014" duration="260"/><frame tileid="1015" duration="260"/><frame tileid="1016" duration="260"/></animation></tile>
 <tile id="1017"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1017" duration="260"/><frame tileid="1018" duration="260"/><frame tileid="1019" duration="260"/><frame tileid="1020" duration="260"/></animation></tile>
 <tile id="1021"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1021" duration="260"/><frame tileid="1022" duration="260"/><frame tileid="1023" duration="260"/><frame tileid="1024" duration="260"/></animation></tile>
 <tile id="1025"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1025" duration="260"/><frame tileid="1026" duration="260"/><frame tileid="1027" duration="260"/><frame tileid="1028" duration="260"/></animation></tile>
 <tile id="1029"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1029" duration="260"/><frame tileid="1030" duration="260"/><frame tileid="1031" duration="260"/><frame tileid="1032" duration="260"/></animation></tile>
 <tile id="1033"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1033" duration="260"/><frame tileid="1034" duration="260"/><frame tileid="1035" duration="260"/><frame tileid="1036" duration="260"/></animation></tile>
 <tile id="1037"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1037" duration="260"/><frame tileid="1038" duration="260"/><frame tileid="1039" duration="260"/><frame tileid="1040" duration="260"/></animation></tile>
 <tile id="1041"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1041" duration="260"/><frame tileid="1042" duration="260"/><frame tileid="1043" duration="260"/><frame tileid="1044" duration="260"/></animation></tile>
 <tile id="1045"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1045" duration="260"/><frame tileid="1046" duration="260"/><frame tileid="1047" duration="260"/><frame tileid="1048" duration="260"/></animation></tile>
 <tile id="1049"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1049" duration="260"/><frame tileid="1050" duration="260"/><frame tileid="1051" duration="260"/><frame tileid="1052" duration="260"/></animation></tile>
 <tile id="1053"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1053" duration="260"/><frame tileid="1054" duration="260"/><frame tileid="1055" duration="260"/><frame tileid="1056" duration="260"/></animation></tile>
 <tile id="1057"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1057" duration="260"/><frame tileid="1058" duration="260"/><frame tileid="1059" duration="260"/><frame tileid="1060" duration="260"/></animation></tile>
 <tile id="1061"><animation><frame tileid="1061" duration="260"/><frame tileid="1062" duration="260"/><frame tileid="1063" duration="260"/><frame tileid="1064" duration="260"/></animation></tile>
 <tile id="1065"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1065" duration="260"/><frame tileid="1066" duration="260"/><frame tileid="1067" duration="260"/><frame tileid="1068" duration="260"/></animation></tile>
 <tile id="1069"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1069" duration="260"/><frame tileid="1070" duration="260"/><frame tileid="1071" duration="260"/><frame tileid="1072" duration="260"/></animation></tile>
 <tile id="1073"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1073" duration="260"/><frame tileid="1074" duration="260"/><frame tileid="1075" duration="260"/><frame tileid="1076" duration="260"/></animation></tile>
 <tile id="1077"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1077" duration="260"/><frame tileid="1078" duration="260"/><frame tileid="1079" duration="260"/><frame tileid="1080" duration="260"/></animation></tile>
 <tile id="1081"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1081" duration="260"/><frame tileid="1082" duration="260"/><frame tileid="1083" duration="260"/><frame tileid="1084" duration="260"/></animation></tile>
 <tile id="1085"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1085" duration="260"/><frame tileid="1086" duration="260"/><frame tileid="1087" duration="260"/><frame tileid="1088" duration="260"/></animation></tile>
 <tile id="1089"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1089" duration="260"/><frame tileid="1090" duration="260"/><frame tileid="1091" duration="260"/><frame tileid="1092" duration="260"/></animation></tile>
 <tile id="1093"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1093" duration="260"/><frame tileid="1094" duration="260"/><frame tileid="1095" duration="260"/><frame tileid="1096" duration="260"/></animation></tile>
 <tile id="1097"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1097" duration="260"/><frame tileid="1098" duration="260"/><frame tileid="1099" duration="260"/><frame tileid="1100" duration="260"/></animation></tile>
 <tile id="1101"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1101" duration="260"/><frame tileid="1102" duration="260"/><frame tileid="1103" duration="260"/><frame tileid="1104" duration="260"/></animation></tile>
 <tile id="1105"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1105" duration="260"/><frame tileid="1106" duration="260"/><frame tileid="1107" duration="260"/><frame tileid="1108" duration="260"/></animation></tile>
 <tile id="1109"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1109" duration="260"/><frame tileid="1110" duration="260"/><frame tileid="1111" duration="260"/><frame tileid="1112" duration="260"/></animation></tile>
 <tile id="1113"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1113" duration="260"/><frame tileid="1114" duration="260"/><frame tileid="1115" duration="260"/><frame tileid="1116" duration="260"/></animation></tile>
 <tile id="1597"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1597" duration="260"/><frame tileid="1598" duration="260"/><frame tileid="1599" duration="260"/><frame tileid="1600" duration="260"/></animation></tile>
 <tile id="1601"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1601" duration="260"/><frame tileid="1602" duration="260"/><frame tileid="1603" duration="260"/><frame tileid="1604" duration="260"/></animation></tile>
 <tile id="1605"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1605" duration="260"/><frame tileid="1606" duration="260"/><frame tileid="1607" duration="260"/><frame tileid="1608" duration="260"/></animation></tile>
 <tile id="1609"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1609" duration="260"/><frame tileid="1610" duration="260"/><frame tileid="1611" duration="260"/><frame tileid="1612" duration="260"/></animation></tile>
 <tile id="1613"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1613" duration="260"/><frame tileid="1614" duration="260"/><frame tileid="1615" duration="260"/><frame tileid="1616" duration="260"/></animation></tile>
 <tile id="1617"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1617" duration="260"/><frame tileid="1618" duration="260"/><frame tileid="1619" duration="260"/><frame tileid="1620" duration="260"/></animation></tile>
 <tile id="1621"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1621" duration="260"/><frame tileid="1622" duration="260"/><frame tileid="1623" duration="260"/><frame tileid="1624" duration="260"/></animation></tile>
 <tile id="1625"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1625" duration="260"/><frame tileid="1626" duration="260"/><frame tileid="1627" duration="260"/><frame tileid="1628" duration="260"/></animation></tile>
 <tile id="1629"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1629" duration="260"/><frame tileid="1630" duration="260"/><frame tileid="1631" duration="260"/><frame tileid="1632" duration="260"/></animation></tile>
 <tile id="1633"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1633" duration="260"/><frame tileid="1634" duration="260"/><frame tileid="1635" duration="260"/><frame tileid="1636" duration="260"/></animation></tile>
 <tile id="1637"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1637" duration="260"/><frame tileid="1638" duration="260"/><frame tileid="1639" duration="260"/><frame tileid="1640" duration="260"/></animation></tile>
 <tile id="1641"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1641" duration="260"/><frame tileid="1642" duration="260"/><frame tileid="1643" duration="260"/><frame tileid="1644" duration="260"/></animation></tile>
 <tile id="1645"><animation><frame tileid="1645" duration="260"/><frame tileid="1646" duration="260"/><frame tileid="1647" duration="260"/><frame tileid="1648" duration="260"/></animation></tile>
 <tile id="1649"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1649" duration="260"/><frame tileid="1650" duration="260"/><frame tileid="1651" duration="260"/><frame tileid="1652" duration="260"/></animation></tile>
 <tile id="1653"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1653" duration="260"/><frame tileid="1654" duration="260"/><frame tileid="1655" duration="260"/><frame tileid="1656" duration="260"/></animation></tile>
 <tile id="1657"><animation><frame tileid="1657" duration="260"/><frame tileid="1658" duration="260"/><frame tileid="1659" duration="260"/><frame tileid="1660" duration="260"/></animation></tile>
 <tile id="1661"><animation><frame tileid="1661" duration="260"/><frame tileid="1662" duration="260"/><frame tileid="1663" duration="260"/><frame tileid="1664" duration="260"/></animation></tile>
 <tile id="1665"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1665" duration="260"/><frame tileid="1666" duration="260"/><frame tileid="1667" duration="260"/><frame tileid="1668" duration="260"/></animation></tile>
 <tile id="1669"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1669" duration="260"/><frame tileid="1670" duration="260"/><frame tileid="1671" duration="260"/><frame tileid="1672" duration="260"/></animation></tile>
 <tile id="1673"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1673" duration="260"/><frame tileid="1674" duration="260"/><frame tileid="1675" duration="260"/><frame tileid="1676" duration="260"/></animation></tile>
 <tile id="1677"><animation><frame tileid="1677" duration="260"/><frame tileid="1678" duration="260"/><frame tileid="1679" duration="260"/><frame tileid="1680" duration="260"/></animation></tile>
 <tile id="1681"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1681" duration="260"/><frame tileid="1682" duration="260"/><frame tileid="1683" duration="260"/><frame tileid="1684" duration="260"/></animation></tile>
 <tile id="1685"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1685" duration="260"/><frame tileid="1686" duration="260"/><frame tileid="1687" duration="260"/><frame tileid="1688" duration="260"/></animation></tile>
 <tile id="1689"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1689" duration="260"/><frame tileid="1690" duration="260"/><frame tileid="1691" duration="260"/><frame tileid="1692" duration="260"/></animation></tile>
 <tile id="1693"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1693" duration="260"/><frame tileid="1694" duration="260"/><frame tileid="1695" duration="260"/><frame tileid="1696" duration="260"/></animation></tile>
 <tile id="1697"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1697" duration="260"/><frame tileid="1698" duration="260"/><frame tileid="1699" duration="260"/><frame tileid="1700" duration="260"/></animation></tile>
 <tile id="1701"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1701" duration="260"/><frame tileid="1702" duration="260"/><frame tileid="1703" duration="260"/><frame tileid="1704" duration="260"/></animation></tile>
 <tile id="1705"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1705" duration="260"/><frame tileid="1706" duration="260"/><frame tileid="1707" duration="260"/><frame tileid="1708" duration="260"/></animation></tile>
 <tile id="1709"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1709" duration="260"/><frame tileid="1710" duration="260"/><frame tileid="1711" duration="260"/><frame tileid="1712" duration="260"/></animation></tile>
 <tile id="1713"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1713" duration="260"/><frame tileid="1714" duration="260"/><frame tileid="1715" duration="260"/><frame tileid="1716" duration="260"/></animation></tile>
 <tile id="1717"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1717" duration="260"/><frame tileid="1718" duration="260"/><frame tileid="1719" duration="260"/><frame tileid="1720" duration="260"/></animation></tile>
 <tile id="1721"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1721" duration="260"/><frame tileid="1722" duration="260"/><frame tileid="1723" duration="260"/><frame tileid="1724" duration="260"/></animation></tile>
 <tile id="1725"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1725" duration="260"/><frame tileid="1726" duration="260"/><frame tileid="1727" duration="260"/><frame tileid="1728" duration="260"/></animation></tile>
 <tile id="1729"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1729" duration="260"/><frame tileid="1730" duration="260"/><frame tileid="1731" duration="260"/><frame tileid="1732" duration="260"/></animation></tile>
 <tile id="1733"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1733" duration="260"/><frame tileid="1734" duration="260"/><frame tileid="1735" duration="260"/><frame tileid="1736" duration="260"/></animation></tile>
 <tile id="1737"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1737" duration="260"/><frame tileid="1738" duration="260"/><frame tileid="1739" duration="260"/><frame tileid="1740" duration="260"/></animation></tile>
 <tile id="1741"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1741" duration="260"/><frame tileid="1742" duration="260"/><frame tileid="1743" duration="260"/><frame tileid="1744" duration="260"/></animation></tile>
 <tile id="1745"><animation><frame tileid="1745" duration="260"/><frame tileid="1746" duration="260"/><frame tileid="1747" duration="260"/><frame tileid="1748" duration="260"/></animation></tile>
 <tile id="1749"><animation><frame tileid="1749" duration="260"/><frame tileid="1750" duration="260"/><frame tileid="1751" duration="260"/><frame tileid="1752" duration="260"/></animation></tile>
 <tile id="1753"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1753" duration="260"/><frame tileid="1754" duration="260"/><frame tileid="1755" duration="260"/><frame tileid="1756" duration="260"/></animation></tile>
 <tile id="1757"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1757" duration="260"/><frame tileid="1758" duration="260"/><frame tileid="1759" duration="260"/><frame tileid="1760" duration="260"/></animation></tile>
 <tile id="1761"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1761" duration="260"/><frame tileid="1762" duration="260"/><frame tileid="1763" duration="260"/><frame tileid="1764" duration="260"/></animation></tile>
 <tile id="1765"><animation><frame tileid="1765" duration="260"/><frame tileid="1766" duration="260"/><frame tileid="1767" duration="260"/><frame tileid="1768" duration="260"/></animation></tile>
 <tile id="1769"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1769" duration="260"/><frame tileid="1770" duration="260"/><frame tileid="1771" duration="260"/><frame tileid="1772" duration="260"/></animation></tile>
 <tile id="1773"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1773" duration="260"/><frame tileid="1774" duration="260"/><frame tileid="1775" duration="260"/><frame tileid="1776" duration="260"/></animation></tile>
 <tile id="1777"><animation><frame tileid="1777" duration="260"/><frame tileid="1778" duration="260"/><frame tileid="1779" duration="260"/><frame tileid="1780" duration="260"/></animation></tile>
 <tile id="1781"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1781" duration="260"/><frame tileid="1782" duration="260"/><frame tileid="1783" duration="260"/><frame tileid="1784" duration="260"/></animation></tile>
 <tile id="1785"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1785" duration="260"/><frame tileid="1786" duration="260"/><frame tileid="1787" duration="260"/><frame tileid="1788" duration="260"/></animation></tile>
 <tile id="1789"><animation><frame tileid="1789" duration="260"/><frame tileid="1790" duration="260"/><frame tileid="1791" duration="260"/><frame tileid="1792" duration="260"/></animation></tile>
 <tile id="1793"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1793" duration="260"/><frame tileid="1794" duration="260"/><frame tileid="1795" duration="260"/><frame tileid="1796" duration="260"/></animation></tile>
 <tile id="1797"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1797" duration="260"/><frame tileid="1798" duration="260"/><frame tileid="1799" duration="260"/><frame tileid="1800" duration="260"/></animation></tile>
 <tile id="1801"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1801" duration="260"/><frame tileid="1802" duration="260"/><frame tileid="1803" duration="260"/><frame tileid="1804" duration="260"/></animation></tile>
 <tile id="1805"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1805" duration="260"/><frame tileid="1806" duration="260"/><frame tileid="1807" duration="260"/><frame tileid="1808" duration="260"/></animation></tile>
 <tile id="1809"><animation><frame tileid="1809" duration="260"/><frame tileid="1810" duration="260"/><frame tileid="1811" duration="260"/><frame tileid="1812" duration="260"/></animation></tile>
 <tile id="1813"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup><animation><frame tileid="1813" duration="260"/><frame tileid="1814" duration="260"/><frame tileid="1815" duration="260"/><frame tileid="1816" duration="260"/></animation></tile>
 <tile id="1817"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1817" duration="260"/><frame tileid="1818" duration="260"/><frame tileid="1819" duration="260"/><frame tileid="1820" duration="260"/></animation></tile>
 <tile id="1821"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1821" duration="260"/><frame tileid="1822" duration="260"/><frame tileid="1823" duration="260"/><frame tileid="1824" duration="260"/></animation></tile>
 <tile id="1825"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1825" duration="260"/><frame tileid="1826" duration="260"/><frame tileid="1827" duration="260"/><frame tileid="1828" duration="260"/></animation></tile>
 <tile id="1829"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1829" duration="260"/><frame tileid="1830" duration="260"/><frame tileid="1831" duration="260"/><frame tileid="1832" duration="260"/></animation></tile>
 <tile id="1833"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1833" duration="260"/><frame tileid="1834" duration="260"/><frame tileid="1835" duration="260"/><frame tileid="1836" duration="260"/></animation></tile>
 <tile id="1837"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1837" duration="260"/><frame tileid="1838" duration="260"/><frame tileid="1839" duration="260"/><frame tileid="1840" duration="260"/></animation></tile>
 <tile id="1841"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1841" duration="260"/><frame tileid="1842" duration="260"/><frame tileid="1843" duration="260"/><frame tileid="1844" duration="260"/></animation></tile>
 <tile id="1845"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1845" duration="260"/><frame tileid="1846" duration="260"/><frame tileid="1847" duration="260"/><frame tileid="1848" duration="260"/></animation></tile>
 <tile id="1849"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1849" duration="260"/><frame tileid="1850" duration="260"/><frame tileid="1851" duration="260"/><frame tileid="1852" duration="260"/></animation></tile>
 <tile id="1853"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1853" duration="260"/><frame tileid="1854" duration="260"/><frame tileid="1855" duration="260"/><frame tileid="1856" duration="260"/></animation></tile>
 <tile id="1857"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1857" duration="260"/><frame tileid="1858" duration="260"/><frame tileid="1859" duration="260"/><frame tileid="1860" duration="260"/></animation></tile>
 <tile id="1861"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1861" duration="260"/><frame tileid="1862" duration="260"/><frame tileid="1863" duration="260"/><frame tileid="1864" duration="260"/></animation></tile>
 <tile id="1865"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1865" duration="260"/><frame tileid="1866" duration="260"/><frame tileid="1867" duration="260"/><frame tileid="1868" duration="260"/></animation></tile>
 <tile id="1869"><animation><frame tileid="1869" duration="260"/><frame tileid="1870" duration="260"/><frame tileid="1871" duration="260"/><frame tileid="1872" duration="260"/></animation></tile>
 <tile id="1873"><animation><frame tileid="1873" duration="260"/><frame tileid="1874" duration="260"/><frame tileid="1875" duration="260"/><frame tileid="1876" duration="260"/></animation></tile>
 <tile id="1877"><animation><frame tileid="1877" duration="260"/><frame tileid="1878" duration="260"/><frame tileid="1879" duration="260"/><frame tileid="1880" duration="260"/></animation></tile>
 <tile id="1881"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1881" duration="260"/><frame tileid="1882" duration="260"/><frame tileid="1883" duration="260"/><frame tileid="1884" duration="260"/></animation></tile>
 <tile id="1885"><animation><frame tileid="1885" duration="260"/><frame tileid="1886" duration="260"/><frame tileid="1887" duration="260"/><frame tileid="1888" duration="260"/></animation></tile>
 <tile id="1889"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1889" duration="260"/><frame tileid="1890" duration="260"/><frame tileid="1891" duration="260"/><frame tileid="1892" duration="260"/></animation></tile>
 <tile id="1893"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1893" duration="260"/><frame tileid="1894" duration="260"/><frame tileid="1895" duration="260"/><frame tileid="1896" duration="260"/></animation></tile>
 <tile id="1897"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1897" duration="260"/><frame tileid="1898" duration="260"/><frame tileid="1899" duration="260"/><frame tileid="1900" duration="260"/></animation></tile>
 <tile id="1901"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1901" duration="260"/><frame tileid="1902" duration="260"/><frame tileid="1903" duration="260"/><frame tileid="1904" duration="260"/></animation></tile>
 <tile id="1905"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1905" duration="260"/><frame tileid="1906" duration="260"/><frame tileid="1907" duration="260"/><frame tileid="1908" duration="260"/></animation></tile>
 <tile id="1909"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1909" duration="260"/><frame tileid="1910" duration="260"/><frame tileid="1911" duration="260"/><frame tileid="1912" duration="260"/></animation></tile>
 <tile id="1913"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1913" duration="260"/><frame tileid="1914" duration="260"/><frame tileid="1915" duration="260"/><frame tileid="1916" duration="260"/></animation></tile>
 <tile id="1917"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1917" duration="260"/><frame tileid="1918" duration="260"/><frame tileid="1919" duration="260"/><frame tileid="1920" duration="260"/></animation></tile>
 <tile id="1921"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1921" duration="260"/><frame tileid="1922" duration="260"/><frame tileid="1923" duration="260"/><frame tileid="1924" duration="260"/></animation></tile>
 <tile id="1925"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1925" duration="260"/><frame tileid="1926" duration="260"/><frame tileid="1927" duration="260"/><frame tileid="1928" duration="260"/></animation></tile>
 <tile id="1929"><animation><frame tileid="1929" duration="260"/><frame tileid="1930" duration="260"/><frame tileid="1931" duration="260"/><frame tileid="1932" duration="260"/></animation></tile>
 <tile id="1933"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1933" duration="260"/><frame tileid="1934" duration="260"/><frame tileid="1935" duration="260"/><frame tileid="1936" duration="260"/></animation></tile>
 <tile id="1937"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1937" duration="260"/><frame tileid="1938" duration="260"/><frame tileid="1939" duration="260"/><frame tileid="1940" duration="260"/></animation></tile>
 <tile id="1941"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1941" duration="260"/><frame tileid="1942" duration="260"/><frame tileid="1943" duration="260"/><frame tileid="1944" duration="260"/></animation></tile>
 <tile id="1945"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1945" duration="260"/><frame tileid="1946" duration="260"/><frame tileid="1947" duration="260"/><frame tileid="1948" duration="260"/></animation></tile>
 <tile id="1949"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup><animation><frame tileid="1949" duration="260"/><frame tileid="1950" duration="260"/><frame tileid="1951" duration="260"/><frame tileid="1952" duration="260"/></animation></tile>
 <tile id="1953"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1953" duration="260"/><frame tileid="1954" duration="260"/><frame tileid="1955" duration="260"/><frame tileid="1956" duration="260"/></animation></tile>
 <tile id="1957"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup><animation><frame tileid="1957" duration="260"/><frame tileid="1958" duration="260"/><frame tileid="1959" duration="260"/><frame tileid="1960" duration="260"/></animation></tile>
 <tile id="1961"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1962"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1963"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1966"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1967"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1968"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="1969"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1970"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1971"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1972"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1973"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1974"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="1976"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1977"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1978"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1979"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1980"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1982"><objectgroup><object id="1" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1983"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1984"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1985"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1986"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1987"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1988"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1990"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1991"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1992"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1993"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1994"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1995"><objectgroup><object id="1" x="0" y="8" width="8" height="8"/><object id="2" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1997"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" x="0" y="8" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="1998"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1999"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2000"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2001"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2002"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2003"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2004"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2005"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2006"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2007"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2008"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2009"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2010"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2011"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2012"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2013"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2015"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2016"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2017"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2018"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2019"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2024"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="0" y="8" width="8" height="8"/></objectgroup></tile>
 <tile id="2025"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2026"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2029"><objectgroup><object id="1" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2030"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/></objectgroup></tile>
 <tile id="2031"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/><object id="2" x="8" y="0" width="8" height="8"/><object id="3" x="8" y="8" width="8" height="8"/></objectgroup></tile>
 <wangsets>
  <wangset name="grass" type="corner" tile="-1">
   <wangcolor name="grass" color="#ff8000" tile="-1" probability="1"/>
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
  <wangset name="sunny grass" type="corner" tile="-1">
   <wangcolor name="sunny grass" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="16" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="shady grass" type="corner" tile="-1">
   <wangcolor name="shady grass" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="30" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="forest floor" type="corner" tile="-1">
   <wangcolor name="forest floor" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="53" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="54" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="moor" type="corner" tile="-1">
   <wangcolor name="moor" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="62" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="dark moor" type="corner" tile="-1">
   <wangcolor name="dark moor" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="75" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="82" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="83" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="85" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="91" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="93" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cobbles" type="corner" tile="-1">
   <wangcolor name="cobbles" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="108" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="113" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="115" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="soil" type="corner" tile="-1">
   <wangcolor name="soil" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="121" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="122" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="125" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="127" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="cliff" type="corner" tile="-1">
   <wangcolor name="cliff" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="135" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="137" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="140" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="142" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="143" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="144" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="148" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="water" color="#ff8000" tile="-1" probability="1"/>
   <wangtile tileid="150" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="158" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="166" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="182" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="186" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="190" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="194" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="198" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="202" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
