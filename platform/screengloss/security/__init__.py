"""What a site on the open internet needs: its proxy, sign-in lockout, and limits on rates and sizes."""
