"""Small dialogs: plain values in, answers out."""
