<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">
    <!-- Without it, the page's navigator.vibrate does nothing. -->
    <uses-permission android:name="android.permission.VIBRATE" />
    <!-- Tauri asks for it, but the page comes from the app itself. -->
    <uses-permission android:name="android.permission.INTERNET" tools:node="remove" />

    <!-- Android 12 and later read the first file of rules, and earlier versions the second. -->
    <application
        android:dataExtractionRules="@xml/extraction_rules"
        android:fullBackupContent="@xml/backup_rules">
        <!-- Any other change makes a new activity, to which Tauri does not bind Back. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="colorMode|density|fontScale|fontWeightAdjustment|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            tools:replace="android:configChanges" />
    </application>
</manifest>
