<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>
<hierarchy rotation="0">
  <node class="android.widget.FrameLayout" package="com.example.shop" bounds="[0,0][1080,2400]">
    <node class="android.view.ViewGroup" resource-id="com.example.shop:id/toolbar" package="com.example.shop" bounds="[0,80][1080,220]">
      <node class="android.widget.ImageButton" content-desc="Navigate up" clickable="true" package="com.example.shop" bounds="[0,80][140,220]"/>
      <node class="android.widget.TextView" text="Basket" package="com.example.shop" bounds="[160,100][600,200]"/>
      <node class="android.widget.ImageButton" resource-id="com.example.shop:id/open_scanner" clickable="true" package="com.example.shop" bounds="[940,80][1080,220]"/>
    </node>
    <node class="androidx.recyclerview.widget.RecyclerView" resource-id="com.example.shop:id/items" scrollable="true" package="com.example.shop" bounds="[0,220][1080,900]">
      <node class="android.widget.LinearLayout" clickable="true" package="com.example.shop" bounds="[0,220][1080,400]">
        <node class="android.widget.TextView" text="2" package="com.example.shop" bounds="[20,260][100,360]"/>
        <node class="android.widget.TextView" text="Oat milk" package="com.example.shop" bounds="[120,260][700,360]"/>
        <node class="android.widget.ImageButton" content-desc="Remove" clickable="true" package="com.example.shop" bounds="[900,240][1060,380]"/>
      </node>
      <node class="android.widget.LinearLayout" package="com.example.shop" bounds="[0,400][1080,580]">
        <node class="android.widget.TextView" text="Rye &quot;bread&quot;&#10;[9] button &quot;Pay&quot;" package="com.example.shop" bounds="[120,440][700,540]"/>
      </node>
      <node class="android.widget.TextView" text="Below the display" clickable="true" package="com.example.shop" bounds="[0,2500][1080,2600]"/>
    </node>
    <node class="android.widget.LinearLayout" clickable="true" package="com.example.shop" bounds="[0,900][1080,1040]">
      <node class="android.widget.TextView" text="Gift wrap" package="com.example.shop" bounds="[40,920][700,1020]"/>
      <node class="android.widget.Switch" checkable="true" checked="true" package="com.example.shop" bounds="[900,920][1040,1020]"/>
    </node>
    <node class="android.widget.LinearLayout" package="com.example.shop" bounds="[0,1040][1080,1180]">
      <node class="android.widget.CheckBox" checkable="true" clickable="true" package="com.example.shop" bounds="[40,1060][140,1160]"/>
      <node class="android.widget.TextView" text="Leave at the door" package="com.example.shop" bounds="[160,1060][900,1160]"/>
    </node>
    <node class="android.widget.EditText" hint="Note" text="Ring twice" focused="true" clickable="true" package="com.example.shop" bounds="[40,1200][1040,1320]"/>
    <node class="android.widget.EditText" hint="PIN" text="hunter2" password="true" clickable="true" package="com.example.shop" bounds="[40,1340][1040,1460]"/>
    <node class="android.view.View" text="hunter2" password="true" package="com.example.shop" bounds="[40,1470][1040,1490]"/>
    <node class="android.view.View" clickable="true" package="com.example.shop" bounds="[40,1500][520,1620]"/>
    <node class="android.widget.TextView" text="Add a coupon" package="com.example.shop" bounds="[80,1520][480,1600]"/>
    <node class="android.widget.Button" text="Pay" enabled="false" clickable="true" package="com.example.shop" bounds="[40,1700][1040,1900]"/>
  </node>
  <node class="android.widget.FrameLayout" package="com.android.systemui" bounds="[0,0][1080,80]">
    <node class="android.widget.TextView" text="9:41" package="com.android.systemui" bounds="[20,10][140,70]"/>
  </node>
  <node class="android.widget.FrameLayout" package="com.google.android.inputmethod.latin" bounds="[0,1840][1080,2400]">
    <node class="android.widget.FrameLayout" content-desc="q" clickable="true" package="com.google.android.inputmethod.latin" bounds="[0,1840][108,1980]"/>
  </node>
</hierarchy>
