@echo off
rem Starts Starling. STARLING_JAVA_OPTS overrides the JVM's flags, and JAVA_HOME picks the JVM.
setlocal
set "STARLING_JAVA=java"
if defined JAVA_HOME set "STARLING_JAVA=%JAVA_HOME%\bin\java"
if not defined STARLING_PLUGINS set "STARLING_PLUGINS=%~dp0..\plugins"
"%STARLING_JAVA%" "@%~dp0jvm.options" "-Dstarling.plugins=%STARLING_PLUGINS%" %STARLING_JAVA_OPTS% -cp "%~dp0..\lib\*" io.starling.launcher.Main %*
exit /b %ERRORLEVEL%
