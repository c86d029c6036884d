<?xml version="1.0" encoding="utf-8"?>
<!-- The photo stays on this device, as does a copy that a kill left half written. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="root" path="photo.jpg" />
        <exclude domain="root" path="photo.draft" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="root" path="photo.jpg" />
        <exclude domain="root" path="photo.draft" />
    </device-transfer>
</data-extraction-rules>
