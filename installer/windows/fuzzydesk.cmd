@"%~dp0python.exe" -I -m fuzzydesk %*
