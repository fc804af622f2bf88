<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sprites" tilewidth="16" tileheight="16" tilecount="12" columns="12">
 <image source="sprites.png" width="192" height="16"/>
 <tile id="0" type="start"/>
 <tile id="5" type="crab">
  <animation>
   <frame tileid="5" duration="160"/>
   <frame tileid="6" duration="160"/>
  </animation>
 </tile>
 <tile id="7" type="gull">
  <animation>
   <frame tileid="7" duration="220"/>
   <frame tileid="8" duration="220"/>
  </animation>
 </tile>
 <tile id="9" type="pearl"/>
 <tile id="10" type="urchin"/>
 <tile id="11" type="flag"/>
</tileset>
