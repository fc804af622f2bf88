<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="summer12mb" tilewidth="32" tileheight="32" tilecount="9" columns="9">
 <properties>
  <property name="comment" value=""></property>
 </properties>
 <image source="summer12mb.png" width="288" height="32"></image>
 <tile id="0" type="grass">
  <properties>
   <property name="minimap" value="61 for d74ac560"></property>
  </properties>
 </tile>
 <tile id="1" type="grass">
  <properties>
   <property name="minimap" value="40 for 73c6d993"></property>
  </properties>
 </tile>
 <tile id="2" type="grass">
  <properties>
   <property name="minimap" value="82 for 403c0245"></property>
  </properties>
 </tile>
 <tile id="3" type="water">
  <properties>
   <property name="minimap" value="61 for 050fd01d"></property>
  </properties>
 </tile>
 <tile id="4" type="road">
  <properties>
   <property name="minimap" value="61 for 80688b16"></property>
  </properties>
 </tile>
 <tile id="5" type="grass">
  <properties>
   <property name="minimap" value="82 for 403c0245"></property>
  </properties>
 </tile>
 <tile id="6" type="grass">
  <properties>
   <property name="minimap" value="61 for 06138c65"></property>
  </properties>
 </tile>
 <tile id="7" type="grass">
  <properties>
   <property name="minimap" value="70 for 4487d5e3"></property>
  </properties>
 </tile>
 <tile id="8" type="grass">
  <properties>
   <property name="minimap" value="40 for 4b045add"></property>
  </properties>
 </tile>
</tileset>
