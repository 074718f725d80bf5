<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.dialnook:id/content" class="android.widget.FrameLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="Alarms" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[12,77][620,131]" />
   <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.dialnook" content-desc="More" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1040]">
   <node index="0" text="Next alarm in 8 hours" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,176][688,214]" />
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,238][688,523]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,266][660,399]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,266][232,399]">
      <node index="0" text="Work" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,266][232,298]" />
      <node index="1" text="6:45" resource-id="com.example.dialnook:id/time" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[60,294][232,402]" />
     </node>
     <node index="1" text="" resource-id="com.example.dialnook:id/enabled" class="android.widget.Switch" package="com.example.dialnook" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[568,307][660,359]" />
    </node>
    <node index="1" text="" resource-id="com.example.dialnook:id/days" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,423][660,495]">
     <node index="0" text="M" resource-id="" class="android.widget.Button" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[60,423][132,495]" />
     <node index="1" text="T" resource-id="" class="android.widget.Button" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[148,423][220,495]" />
     <node index="2" text="W" resource-id="" class="android.widget.Button" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[236,423][308,495]" />
     <node index="3" text="T" resource-id="" class="android.widget.Button" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[324,423][396,495]" />
     <node index="4" text="F" resource-id="" class="android.widget.Button" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[412,423][484,495]" />
     <node index="5" text="S" resource-id="" class="android.widget.Button" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[500,423][572,495]" />
     <node index="6" text="S" resource-id="" class="android.widget.Button" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[588,423][660,495]" />
    </node>
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,547][688,737]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,575][242,709]">
     <node index="0" text="8:30" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,575][242,677]" />
     <node index="1" text="Saturday, Sunday" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,677][242,709]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.Switch" package="com.example.dialnook" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[568,616][660,668]" />
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,761][688,950]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,789][376,922]">
     <node index="0" text="21:00" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,789][376,890]" />
     <node index="1" text="Water the plants · Wednesday" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,890][376,922]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.Switch" package="com.example.dialnook" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[568,830][660,882]" />
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1040][720,1248]">
   <node index="0" text="" resource-id="com.example.dialnook:id/add" class="android.widget.ImageButton" package="com.example.dialnook" content-desc="Add alarm" checkable="false" checked="false" clickable="true" selected="false" bounds="[288,1060][432,1204]" />
  </node>
 </node>
</hierarchy>
