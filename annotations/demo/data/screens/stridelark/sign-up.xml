<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.stridelark:id/content" class="android.widget.FrameLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.stridelark" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="" resource-id="" class="android.widget.ProgressBar" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,98][599,110]" />
   <node index="2" text="1 of 3" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[623,88][708,120]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1028]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,176][672,281]">
    <node index="0" text="Create your account" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,176][672,243]" />
    <node index="1" text="Keep your runs and goals on every device." resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,243][672,281]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,317][672,421]">
    <node index="0" text="Display name" resource-id="" class="android.widget.EditText" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[78,349][658,389]" />
   </node>
   <node index="2" text="" resource-id="com.example.stridelark:id/email" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,457][672,561]">
    <node index="0" text="Email" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[70,441][145,473]" />
    <node index="1" text="runner@example.com" resource-id="" class="android.widget.EditText" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[78,489][658,529]" />
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,597][672,749]">
    <node index="0" text="" resource-id="com.example.stridelark:id/password" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,597][672,701]">
     <node index="0" text="Password" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[70,581][192,613]" />
     <node index="1" text="••••••••••••" resource-id="" class="android.widget.EditText" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[78,629][550,669]" />
     <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.stridelark" content-desc="Show password" checkable="false" checked="false" clickable="true" selected="false" bounds="[570,605][658,693]" />
    </node>
    <node index="1" text="At least 10 characters" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,701][672,749]" />
   </node>
   <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,785][672,823]">
    <node index="0" text="" resource-id="com.example.stridelark:id/terms" class="android.widget.CheckBox" package="com.example.stridelark" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[48,786][84,822]" />
    <node index="1" text="I accept the terms of use" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,785][413,823]" />
   </node>
   <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,859][672,897]">
    <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.stridelark" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[48,860][84,896]" />
    <node index="1" text="Send me weekly training tips" resource-id="" class="android.widget.TextView" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,859][459,897]" />
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1028][720,1248]">
   <node index="0" text="Create account" resource-id="com.example.stridelark:id/create" class="android.widget.Button" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[48,1048][672,1136]" />
   <node index="1" text="I already have an account" resource-id="com.example.stridelark:id/sign_in" class="android.widget.Button" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[48,1140][672,1228]" />
  </node>
 </node>
</hierarchy>
