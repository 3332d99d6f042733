@"%~dp0node\bin\node.exe" "%~dp0dist\inked.cjs" %*
