<?xml version="1.0" encoding="UTF-8"?>

<folderlist>
    <folder type="mh" name="Mailbox" path="Mail">
        <folderitem type="inbox" name="Inbox" path="inbox" threaded="1" mtime="0" new="0" unread="0" total="0" />
        <folderitem type="outbox" name="Sent" path="sent" threaded="1" mtime="0" new="0" unread="0" total="0" />
        <folderitem type="draft" name="Drafts" path="draft" threaded="1" mtime="0" new="0" unread="0" total="0" />
        <folderitem type="queue" name="Queue" path="queue" threaded="1" mtime="0" new="0" unread="0" total="0" />
        <folderitem type="trash" name="Trash" path="trash" threaded="1" mtime="0" new="0" unread="0" total="0" />
        <folderitem type="junk" name="junk" path="junk" threaded="1" mtime="0" new="0" unread="0" total="0" />
    </folder>
</folderlist>
