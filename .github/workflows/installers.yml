name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, ubuntu-22.04, macos-15] # a .deb runs on its builder's C library or a newer one
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      SIGN_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
      SIGN_MACOS: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install NSIS
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          "${env:ProgramFiles(x86)}\NSIS" >> $env:GITHUB_PATH
      - name: Install what Qt needs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libdbus-1-3 libfontconfig1 libxkbcommon0 xvfb dbus gnome-keyring

      - name: Import the Windows certificate
        if: runner.os == 'Windows' && env.SIGN_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\signing.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $held = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          "CLAUSEGATE_SIGN=$($held.Thumbprint)" >> $env:GITHUB_ENV
          $tools = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe"
          $tools[-1].DirectoryName >> $env:GITHUB_PATH
      - name: Import the macOS certificate
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          chain="$RUNNER_TEMP/signing.keychain-db" file="$RUNNER_TEMP/signing.p12" key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$file"
          security create-keychain -p "$key" "$chain"
          security set-keychain-settings "$chain"
          security unlock-keychain -p "$key" "$chain"
          security import "$file" -k "$chain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$file"
          security set-key-partition-list -S apple-tool:,apple: -s -k "$key" "$chain" >/dev/null
          security list-keychains -d user -s "$chain" login.keychain
          echo "CLAUSEGATE_SIGN=Developer ID Application" >>"$GITHUB_ENV"

      - run: python run.py build

      - name: Notarise
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true'
        env:
          ACCOUNT: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          xcrun notarytool submit dist/*.dmg --apple-id "$ACCOUNT" --team-id "$TEAM" --password "$PASSWORD" --wait
          xcrun stapler staple dist/*.dmg

      - name: Install and check on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\*Setup.exe) /S -Wait
          $folder = "$env:LOCALAPPDATA\Programs\ClauseGate"
          & "$folder\clausegate.exe" --self-check
          if ($LASTEXITCODE) { exit 1 }
          exit (Start-Process "$folder\clausegate-window.exe" -ArgumentList "--self-check" -Wait -PassThru).ExitCode
      - name: Install and check on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          xvfb-run -a dbus-run-session -- sh -c \
            'printf test | gnome-keyring-daemon --unlock --components=secrets; clausegate --self-check'
      - name: Install and check on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/ClauseGate.app" /Applications/ClauseGate.app
          codesign --verify --deep --strict /Applications/ClauseGate.app
          /Applications/ClauseGate.app/Contents/MacOS/clausegate --self-check

      - uses: actions/upload-artifact@v4
        with:
          name: ClauseGate-${{ runner.os }}
          path: |
            dist/*Setup.exe
            dist/*.deb
            dist/*.dmg
          if-no-files-found: error
          compression-level: 0
