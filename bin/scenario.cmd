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
rem Reports are UTF-8. The console's code page is put back afterwards.
for /f "tokens=2 delims=:." %%P in ('chcp') do set "PAGE=%%P"
chcp 65001 >nul <nul
"%JAVA%" -XX:+UseSerialGC "-Dhouserules.home=%RULES_HOME%" %JAVA_OPTS% -jar "%JAR%" %*
set "STATUS=%ERRORLEVEL%"
chcp %PAGE% >nul <nul
exit /b %STATUS%
