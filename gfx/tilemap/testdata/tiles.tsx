<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="2" tileheight="2" spacing="1" margin="1" tilecount="3" columns="3">
 <image source="tiles.png" width="10" height="4"/>
 <tile id="0" type="solid"/>
 <tile id="2" type="coin">
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="1" duration="100"/>
  </animation>
 </tile>
</tileset>
