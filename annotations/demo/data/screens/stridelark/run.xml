<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.stridelark:id/content" class="android.widget.FrameLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="Outdoor run" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[12,77][620,131]" />
   <node index="1" text="" resource-id="com.example.stridelark:id/voice" class="android.widget.ImageButton" package="com.example.stridelark" content-desc="Voice coach" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1008]">
   <node index="0" text="" resource-id="com.example.stridelark:id/distance" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,176][688,425]">
    <node index="0" text="4.27" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,176][688,387]" />
    <node index="1" text="kilometres" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,387][688,425]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,469][688,800]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,469][350,625]">
     <node index="0" text="Time" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,497][322,529]" />
     <node index="1" text="24:18" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,529][322,597]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,469][688,625]">
     <node index="0" text="Pace per km" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,497][660,529]" />
     <node index="1" text="5:41" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,529][660,597]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,645][350,800]">
     <node index="0" text="Heart rate" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,673][322,705]" />
     <node index="1" text="152" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,705][322,772]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,645][688,800]">
     <node index="0" text="Calories" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,673][660,705]" />
     <node index="1" text="298" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,705][660,772]" />
    </node>
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,844][688,918]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,844][688,882]">
     <node index="0" text="Goal: 5 km" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,844][166,882]" />
     <node index="1" text="730 m to go" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[560,847][688,879]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.ProgressBar" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,906][688,918]" />
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1008][720,1248]">
   <node index="0" text="" resource-id="com.example.stridelark:id/stop" class="android.widget.ImageButton" package="com.example.stridelark" content-desc="Finish" checkable="false" checked="false" clickable="true" selected="false" bounds="[69,1056][181,1168]" />
   <node index="1" text="" resource-id="com.example.stridelark:id/pause" class="android.widget.ImageButton" package="com.example.stridelark" content-desc="Pause" checkable="false" checked="false" clickable="true" selected="false" bounds="[276,1028][444,1196]" />
   <node index="2" text="" resource-id="com.example.stridelark:id/lock" class="android.widget.ImageButton" package="com.example.stridelark" content-desc="Lock the screen" checkable="false" checked="false" clickable="true" selected="false" bounds="[539,1056][651,1168]" />
  </node>
 </node>
</hierarchy>
