<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.stridelark:id/content" class="android.widget.FrameLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="Today" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[12,77][620,131]" />
   <node index="1" text="" resource-id="com.example.stridelark:id/calendar" class="android.widget.ImageButton" package="com.example.stridelark" content-desc="Choose a day" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1132]">
   <node index="0" text="" resource-id="com.example.stridelark:id/steps" class="android.widget.ImageView" package="com.example.stridelark" content-desc="7,412 of 10,000 steps" checkable="false" checked="false" clickable="false" selected="false" bounds="[180,160][540,520]" />
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,544][688,675]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[110,544][165,675]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[116,544][160,588]" />
     <node index="1" text="386" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[110,600][165,643]" />
     <node index="2" text="kcal" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[110,643][165,675]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[321,544][367,675]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[322,544][366,588]" />
     <node index="1" text="5.6" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[321,600][367,643]" />
     <node index="2" text="km" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[321,643][367,675]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[523,544][610,675]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[545,544][589,588]" />
     <node index="1" text="64" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[523,600][610,643]" />
     <node index="2" text="minutes" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[523,643][610,675]" />
    </node>
   </node>
   <node index="2" text="" resource-id="com.example.stridelark:id/week" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,699][688,1015]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,727][660,771]">
     <node index="0" text="This week" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,727][205,771]" />
     <node index="1" text="Average 8,120" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[509,733][660,765]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.stridelark" content-desc="Steps by day" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,771][660,987]" />
   </node>
   <node index="3" text="Start workout" resource-id="com.example.stridelark:id/start" class="android.widget.Button" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,1039][688,1127]" />
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1132][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,1132][180,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[36,1149][144,1205]" />
    <node index="1" text="Activity" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[53,1209][127,1239]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[180,1132][360,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[216,1149][324,1205]" />
    <node index="1" text="Workouts" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[223,1209][317,1239]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[360,1132][540,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[396,1149][504,1205]" />
    <node index="1" text="Goals" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[422,1209][478,1239]" />
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[540,1132][720,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[576,1149][684,1205]" />
    <node index="1" text="Profile" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[598,1209][662,1239]" />
   </node>
  </node>
 </node>
</hierarchy>
