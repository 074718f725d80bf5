<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.skyplover:id/content" class="android.widget.FrameLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.skyplover" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="Saved places" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][620,131]" />
   <node index="2" text="" resource-id="com.example.skyplover:id/edit" class="android.widget.ImageButton" package="com.example.skyplover" content-desc="Edit" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1248]">
   <node index="0" text="" resource-id="com.example.skyplover:id/search" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,176][688,268]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,200][104,244]" />
    <node index="1" text="Search for a city" resource-id="" class="android.widget.EditText" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[124,176][680,268]" />
   </node>
   <node index="1" text="" resource-id="com.example.skyplover:id/cities" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,292][688,976]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,292][688,445]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,324][229,413]">
      <node index="0" text="Saltmere" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,324][229,378]" />
      <node index="1" text="Partly cloudy" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,378][229,413]" />
     </node>
     <node index="1" text="21°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[567,335][652,402]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,469][688,622]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,501][188,590]">
      <node index="0" text="Lisbon" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,501][188,555]" />
      <node index="1" text="Sunny" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,555][188,590]" />
     </node>
     <node index="1" text="28°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[567,512][652,579]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,646][688,799]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,678][195,767]">
      <node index="0" text="Bergen" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,678][195,732]" />
      <node index="1" text="Heavy rain" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,732][195,767]" />
     </node>
     <node index="1" text="12°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[567,689][652,756]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,823][688,976]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,855][193,944]">
      <node index="0" text="Osaka" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,855][193,909]" />
      <node index="1" text="Clear night" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,909][193,944]" />
     </node>
     <node index="1" text="19°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[567,866][652,933]" />
    </node>
   </node>
  </node>
  <node index="2" text="Add place" resource-id="com.example.skyplover:id/add" class="android.widget.Button" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[435,1104][688,1216]" />
 </node>
</hierarchy>
