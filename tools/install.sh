# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # ./dev reads the variables that are set here, and sets $root
# Installs what ./dev needs, with apt or Homebrew. Does nothing where all is there.

cache_folder=${XDG_CACHE_HOME:-$HOME/.cache}/limno-dev

apt_core=(g++ cmake ninja-build ccache pkg-config libboost1.81-dev libcereal-dev libcli11-dev libfast-float-dev libfmt-dev
  libpugixml-dev libsqlite3-dev libtbb-dev libtomlplusplus-dev libutf8proc-dev libxxhash-dev nlohmann-json3-dev zlib1g-dev
  libarchive-dev libicu-dev libcurl4-openssl-dev libssl-dev libpq-dev libmariadb-dev librdkafka-dev ca-certificates
  libgtest-dev libgmock-dev python3 python3-venv)
apt_window=(qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev qt6-tools-dev qt6-tools-dev-tools
  qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libgl-dev fonts-dejavu-core)
apt_lake=(default-jre-headless maven curl openssl procps)
apt_package=(dpkg-dev file)
apt_lint=(clang-format-19 clang-tidy-19 shellcheck)

brew_lake=(openjdk@17 maven micromamba)
brew_lint=(llvm@19 shellcheck)

as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "This takes root, and there is no sudo. As root, run: $*" >&2
    return 1
  fi
}

install_with_apt() {
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

install_with_brew() {
  local formula
  for formula in "$@"; do
    brew list --formula "$formula" >/dev/null 2>&1 || brew install "$formula" >&2
  done
}

uses_brew() {
  [[ $(uname) == Darwin ]]
}

install_build_tools() {
  local formula with_window=true
  [[ $1 != headless && $1 != tsan && $1 != fuzz ]] || with_window=false
  [[ $1 != libcxx ]] || install_with_apt clang-19 libc++-19-dev libc++abi-19-dev
  if uses_brew; then
    # shellcheck disable=SC2046 # a word for each formula
    install_with_brew $(awk -F'"' -v window=$with_window \
      '/^brew / && (window == "true" || !/# window/) { print $2 }' "$root/Brewfile")
    # Homebrew keeps these out of the way.
    for formula in icu4c libarchive libpq mariadb-connector-c; do
      PKG_CONFIG_PATH=$(brew --prefix $formula)/lib/pkgconfig:${PKG_CONFIG_PATH:-}
    done
    export PKG_CONFIG_PATH
  elif ! command -v apt-get >/dev/null; then
    echo "No apt or Homebrew here: taking it that the libraries in docs/architecture.md are installed." >&2
  elif $with_window; then
    install_with_apt "${apt_core[@]}" "${apt_window[@]}"
  else
    install_with_apt "${apt_core[@]}"
  fi
}

# Makes a Python environment in the folder, unless it is there with the same pins.
install_python_packages() {
  local environment=$1 python=/usr/bin/python3
  shift
  [[ -x $python ]] && ! uses_brew || python=python3
  [[ $(cat "$environment/pins" 2>/dev/null) != "$*" ]] || return 0
  "$python" -m venv --clear "$environment"
  "$environment/bin/pip" install --quiet "$@" >&2
  echo "$*" >"$environment/pins"
}

duckdb_pin() {
  sed -n 's/^duckdb /duckdb==/p' "$root/resources/engines/versions.txt"
}

install_lint_tools() {
  if uses_brew; then
    install_with_brew "${brew_lint[@]}" python
    clang_format=$(brew --prefix llvm@19)/bin/clang-format
    clang_tidy=$(brew --prefix llvm@19)/bin/clang-tidy
  else
    install_with_apt "${apt_lint[@]}" python3-venv
    clang_format=clang-format-19
    clang_tidy=clang-tidy-19
  fi
  python_tools=$cache_folder/python/bin
  # mypy reads DuckDB's types.
  install_python_packages "$cache_folder/python" ruff==0.8.6 mypy==1.14.1 "$(duckdb_pin)"
}

# Takes the limno program.
install_peers() {
  "$1" engines install duckdb >&2
  "$1" engines install sqlglot >&2
  if ! "$1" engines install postgres >&2; then
    # Without conda, the system's own server stands in.
    if uses_brew; then
      install_with_brew postgresql@18
      PATH=$(brew --prefix postgresql@18)/bin:$PATH
    else
      install_with_apt postgresql
    fi
  fi
}

# Takes the limno program. Leaves the S3 server on the PATH.
install_lakehouses() {
  if uses_brew; then
    install_with_brew "${brew_lake[@]}"
    JAVA_HOME=$(brew --prefix openjdk@17)/libexec/openjdk.jdk/Contents/Home
    export JAVA_HOME
  else
    install_with_apt "${apt_lake[@]}"
  fi
  "$1" engines install spark >&2
  local conda s3=$cache_folder/seaweedfs-4.18
  if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "Trino and the S3 server come from conda-forge. Put micromamba, mamba or conda on the PATH;" >&2
    echo "https://mamba.readthedocs.io says how to install the first." >&2
    return 1
  fi
  "$1" engines install trino >&2
  "$1" engines install trino-delta >&2
  [[ -x $s3/bin/weed ]] ||
    "$conda" create --yes --quiet --prefix "$s3" --override-channels --channel conda-forge seaweedfs=4.18 >&2
  export PATH=$PATH:$s3/bin
}

# Takes the limno program, after install_lakehouses.
install_streams() {
  local engine
  for engine in kafka debezium flink flink-paimon flink-iceberg; do
    "$1" engines install $engine >&2
  done
}

# Takes the limno program.
install_lake_engines() {
  local engine
  for engine in duckdb-iceberg clickhouse datafusion lance deltalake adbc; do
    "$1" engines install $engine >&2
  done
}

# The tests prove each protocol against these servers, on Linux. Leaves their folder in LIMNO_TEST_SERVERS.
install_test_servers() {
  ! uses_brew || return 0
  export LIMNO_TEST_SERVERS=$cache_folder/servers
  install_with_apt mariadb-server-core mariadb-client-core clickhouse-common libjemalloc2
  install_python_packages "$LIMNO_TEST_SERVERS/python" pysail==0.7.2 'fakesnow[server]==0.12.1' \
    'snowflake-connector-python<5'
  # Installing this package would start a service.
  if [[ ! -d $LIMNO_TEST_SERVERS/clickhouse ]]; then
    (cd "$LIMNO_TEST_SERVERS" && apt-get download -qq clickhouse-server && dpkg -x clickhouse-server_*.deb clickhouse) >&2
  fi
  [[ -d $LIMNO_TEST_SERVERS/rest-catalog ]] ||
    mvn --batch-mode --quiet --strict-checksums --file "$root/tests/drivers/real/rest_catalog.pom" \
      org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
      -DoutputDirectory="$LIMNO_TEST_SERVERS/rest-catalog" >&2
}

# `./dev bench trust` holds Limno's times against these.
install_own_clients() {
  uses_brew || install_with_apt sqlite3
  install_python_packages "$cache_folder/clients" pyarrow==27.0.0 trino==0.341.0 "$(duckdb_pin)"
}
