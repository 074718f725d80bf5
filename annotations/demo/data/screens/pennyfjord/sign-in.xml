<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.pennyfjord:id/content" class="android.widget.FrameLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,1170]">
   <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,120][192,264]" />
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,300][672,405]">
    <node index="0" text="Welcome back" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,300][672,367]" />
    <node index="1" text="Sign in to Pennyfjord" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,367][672,405]" />
   </node>
   <node index="2" text="" resource-id="com.example.pennyfjord:id/customer" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,461][672,565]">
    <node index="0" text="Customer number" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[70,445][278,477]" />
    <node index="1" text="4021 7785" resource-id="" class="android.widget.EditText" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[78,493][658,533]" />
   </node>
   <node index="3" text="" resource-id="com.example.pennyfjord:id/password" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,601][672,705]">
    <node index="0" text="Password" resource-id="" class="android.widget.EditText" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[78,633][550,673]" />
    <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.pennyfjord" content-desc="Show password" checkable="false" checked="false" clickable="true" selected="false" bounds="[570,609][658,697]" />
   </node>
   <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,741][672,779]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[48,741][286,779]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.pennyfjord" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[48,742][84,778]" />
     <node index="1" text="Remember me" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,741][286,779]" />
    </node>
    <node index="1" text="Forgot password?" resource-id="com.example.pennyfjord:id/forgot" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[448,741][672,779]" />
   </node>
   <node index="5" text="Sign in" resource-id="com.example.pennyfjord:id/submit" class="android.widget.Button" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[48,815][672,903]" />
   <node index="6" text="Use fingerprint" resource-id="com.example.pennyfjord:id/fingerprint" class="android.widget.Button" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[48,939][672,1027]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1170][720,1248]">
   <node index="0" text="New here?" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[179,1190][310,1228]" />
   <node index="1" text="Open an account" resource-id="com.example.pennyfjord:id/register" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[330,1190][541,1228]" />
  </node>
 </node>
</hierarchy>
