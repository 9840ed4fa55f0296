"""What a user does in each editor, as functions of an Editing."""
