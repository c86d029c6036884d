<?xml version="1.0" encoding="utf-8"?>
<!-- The photo stays on this device, as does a copy that a kill left half written. -->
<full-backup-content>
    <exclude domain="root" path="photo.jpg" />
    <exclude domain="root" path="photo.draft" />
</full-backup-content>
