@echo off
rem Runs the scenario command on Windows. In a checkout it builds the jar if there is none;
rem after changing the sources, run: mvn -Dquick package
setlocal
for %%I in ("%~dp0..") do set "RULES_HOME=%%~fI"
set "JAR=%RULES_HOME%\lib\scenario.jar"
if exist "%RULES_HOME%\pom.xml" set "JAR=%RULES_HOME%\cli\target\scenario.jar"
if not exist "%JAR%" (
  echo scenario: building cli\target\scenario.jar, without tests ... 1>&2
  call mvn --batch-mode --quiet -Dquick -f "%RULES_HOME%\pom.xml" --projects cli --also-make package 1>&2
  if errorlevel 1 exit /b 2
)
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem Java refuses two collectors, so ours gives way to the user's, and to a file of options that may name one.
set "COLLECTOR=-XX:+UseSerialGC"
setlocal EnableDelayedExpansion
set "OPTIONS=x !JAVA_OPTS! !JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !_JAVA_OPTIONS!"
for %%G in (UseSerialGC UseG1GC UseParallelGC UseZGC UseShenandoahGC UseEpsilonGC AggressiveHeap @ VMOptionsFile XX:Flags) do (
  if not "!OPTIONS:%%G=!"=="!OPTIONS!" set "COLLECTOR="
)
endlocal & set "COLLECTOR=%COLLECTOR%"
rem Reports are UTF-8. The console's code page is put back afterwards.
for /f "tokens=2 delims=:." %%P in ('chcp') do set "PAGE=%%P"
chcp 65001 >nul <nul
"%JAVA%" %COLLECTOR% -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow "-Dhouserules.home=%RULES_HOME%" %JAVA_OPTS% -jar "%JAR%" %*
set "STATUS=%ERRORLEVEL%"
chcp %PAGE% >nul <nul
rem A Java that cannot start exits with 1, as a failed expectation does, or with 9009 if it is missing.
if "%STATUS%"=="9009" exit /b 2
if not "%STATUS%"=="1" exit /b %STATUS%
"%JAVA%" %COLLECTOR% %JAVA_OPTS% --dry-run -jar "%JAR%" >nul 2>&1 <nul
if errorlevel 1 (
  echo scenario: Java could not start; it must be 17 or later, and accept the options that are set for it 1>&2
  exit /b 2
)
exit /b %STATUS%
