<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$type">
    <comment>$comment</comment>
    <icon name="skimlight"/>
    <glob pattern="*$extension"/>
  </mime-type>
</mime-info>
