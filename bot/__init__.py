"""The bot: tables in chats, kept in a store. All of it is internal."""
