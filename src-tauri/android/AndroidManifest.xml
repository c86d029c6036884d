<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- Without it, the page's navigator.vibrate does nothing. -->
    <uses-permission android:name="android.permission.VIBRATE" />
</manifest>
