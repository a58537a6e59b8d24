#include "drivers/mysql/connection.h"

#include <errmsg.h>
#include <fcntl.h>
#include <mysql.h>
#include <poll.h>

#include <algorithm>
#include <regex>

#include "base/clock.h"
#include "base/phrase.h"
#include "capabilities/answer_size.h"
#include "harness/engine_error.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {
namespace {

SqlValue valueOf(const MYSQL_FIELD& field, std::string_view text) {
  constexpr unsigned kBinaryCharacterSet = 63;
  if (field.type == MYSQL_TYPE_FLOAT || field.type == MYSQL_TYPE_DOUBLE) {
    const std::optional<double> number = parseReal(text);
    if (!number) return textValue(text);
    return realValue(field.type == MYSQL_TYPE_FLOAT ? static_cast<float>(*number) : *number);
  }
  if (IS_NUM(field.type) && field.type != MYSQL_TYPE_TIMESTAMP) return exactValue(text);
  const bool isString = field.type >= MYSQL_TYPE_TINY_BLOB || field.type == MYSQL_TYPE_BIT;
  return isString && field.charsetnr == kBinaryCharacterSet ? binaryValue(text) : textValue(text);
}

// TextRows holds an answer's values as the server has sent them, one after the other.
class TextRows {
 public:
  explicit TextRows(std::span<const MYSQL_FIELD> fields) : fields_(fields.begin(), fields.end()) {}

  void add(char* const* values, const unsigned long* lengths) {
    const size_t before = bytes_.size();
    for (size_t i = 0; i < fields_.size(); ++i) {
      lengths_.push_back(values[i] == nullptr ? kNull : static_cast<uint32_t>(lengths[i]));
      if (values[i] != nullptr) bytes_.append(values[i], lengths[i]);
    }
    size_.addRow(fields_.size(), bytes_.size() - before);
  }

  std::vector<SqlRow> takeSome() {
    constexpr size_t kRowsAtOnce = 1024;
    std::vector<SqlRow> rows;
    while (takenValues_ < lengths_.size() && rows.size() < kRowsAtOnce) {
      SqlRow& row = rows.emplace_back();
      for (const MYSQL_FIELD& field : fields_) {
        const uint32_t length = lengths_[takenValues_++];
        row.push_back(length == kNull ? SqlValue()
                                      : valueOf(field, std::string_view(bytes_).substr(takenBytes_, length)));
        takenBytes_ += length == kNull ? 0 : length;
      }
    }
    return rows;
  }

 private:
  static constexpr uint32_t kNull = UINT32_MAX;

  std::vector<MYSQL_FIELD> fields_;  // Only their types may be read, as their names go with the result.
  std::string bytes_;
  std::vector<uint32_t> lengths_;
  AnswerSize size_;
  size_t takenValues_ = 0;
  size_t takenBytes_ = 0;
};

}  // namespace

MysqlConnection::MysqlConnection(const Setup& setup, const Job& job)
    : setup_(setup), handle_(mysql_init(nullptr), mysql_close) {
  static const std::regex kAddress(R"(mysql(\+plain)?://(?:\[([^\]]+)\]|([^:/@]+))(?::(\d{1,5}))?/?)");
  const std::string address = setup.option("address");
  std::smatch parts;
  if (!std::regex_match(address, parts, kAddress))
    throw EngineError(phrase("write the 'address' as mysql://HOST:PORT"));
  MYSQL* mysql = handle_.get();
  const my_bool usesTls = parts[1].matched ? 0 : 1;
  const unsigned tcp = MYSQL_PROTOCOL_TCP;
  const unsigned off = 0;
  mysql_options(mysql, MYSQL_OPT_NONBLOCK, nullptr);
  mysql_options(mysql, MYSQL_OPT_PROTOCOL, &tcp);
  // A server could otherwise ask for any file of this machine.
  mysql_options(mysql, MYSQL_OPT_LOCAL_INFILE, &off);
  mysql_options(mysql, MYSQL_SET_CHARSET_NAME, "utf8mb4");
  mysql_options(mysql, MYSQL_OPT_SSL_ENFORCE, &usesTls);
  mysql_options(mysql, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &usesTls);
  if (usesTls != 0 && setup.has("certificate"))
    mysql_options(mysql, MYSQL_OPT_SSL_CA, setup.option("certificate").c_str());
  const std::string host = parts[parts[2].matched ? 2 : 3];
  const unsigned usualPort = setup.engine == "starrocks" ? 9030 : 3306;
  const std::string user = setup.option("user", "root");
  const std::string password = setup.option("password");
  MYSQL* connected = nullptr;
  finish(
      mysql_real_connect_start(&connected, mysql, host.c_str(), user.c_str(), password.c_str(), nullptr,
                               parts[4].matched ? std::stoul(parts[4]) : usualPort, nullptr, 0),
      [&](int ready) { return mysql_real_connect_cont(&connected, mysql, ready); }, job);
  if (connected != nullptr) return;
  const bool lacksTls = usesTls != 0 && mysql_errno(mysql) == CR_SSL_CONNECTION_ERROR;
  throw std::runtime_error(
      lacksTls ? phrase("{}; name a 'certificate' to trust, or do without TLS by mysql+plain://",
                        mysql_error(mysql))
               : mysql_error(mysql));
}

MysqlConnection::~MysqlConnection() {
  if (!isInStatement_) return;
  mariadb_cancel(handle_.get());
  try {
    const Job job = Job().withDeadline(3);
    MysqlConnection other(setup_, job);
    const std::string id = std::to_string(mysql_thread_id(handle_.get()));
    // After a restart, or behind a balancer, this id may be that of someone else's session.
    for (const SqlRow& row : other.run("SHOW PROCESSLIST", job).rows) {
      if (std::ranges::count(row, id, &SqlValue::text) > 0 &&
          std::ranges::count(row, schema_, &SqlValue::text) > 0 && !schema_.empty()) {
        other.run("KILL " + id, job);
        break;
      }
    }
  } catch (const std::exception&) {
    return;  // The session has ended by itself.
  }
}

void MysqlConnection::use(const std::string& schema, const Job& job) {
  run("USE " + enclosedIn(schema, '`'), job);
  schema_ = schema;
}

void MysqlConnection::finish(int status, const std::function<int(int)>& resume, const Job& job) {
  while (status != 0) {
    pollfd socket{mysql_get_socket(handle_.get()),
                  (status & MYSQL_WAIT_WRITE) != 0 ? short{POLLOUT} : short{POLLIN}, 0};
    const bool isReady = poll(&socket, 1, 20) > 0;
    job.checkpoint();
    if (isReady) status = resume(status & (MYSQL_WAIT_READ | MYSQL_WAIT_WRITE));
  }
}

void MysqlConnection::fail() {
  const unsigned code = mysql_errno(handle_.get());
  if (code >= CR_MIN_ERROR && code <= CR_MAX_ERROR) throw std::runtime_error(mysql_error(handle_.get()));
  isInStatement_ = false;
  throw EngineError(mysql_error(handle_.get()));
}

NativeAnswer MysqlConnection::select(const std::string& sql, const Job& job) {
  MYSQL* mysql = handle_.get();
  const double start = steadySeconds();
  // Over TLS, the library leaves the socket blocking, and no deadline would hold.
  fcntl(mysql_get_socket(mysql), F_SETFL, O_NONBLOCK);
  isInStatement_ = true;
  int failed = 0;
  finish(
      mysql_real_query_start(&failed, mysql, sql.data(), sql.size()),
      [&](int ready) { return mysql_real_query_cont(&failed, mysql, ready); }, job);
  if (failed != 0) fail();
  // Freeing a result would read all its other rows, unless the socket is shut first.
  const auto release = [this](MYSQL_RES* result) {
    if (isInStatement_) mariadb_cancel(handle_.get());
    mysql_free_result(result);
  };
  const std::unique_ptr<MYSQL_RES, decltype(release)> result(mysql_use_result(mysql), release);
  const std::span<const MYSQL_FIELD> fields(result ? mysql_fetch_fields(result.get()) : nullptr,
                                            result ? mysql_num_fields(result.get()) : 0);
  const auto rows = std::make_shared<TextRows>(fields);
  MYSQL_ROW row = nullptr;
  const std::function<int(int)> resume = [&](int ready) {
    return mysql_fetch_row_cont(&row, result.get(), ready);
  };
  while (result) {
    finish(mysql_fetch_row_start(&row, result.get()), resume, job);
    if (row == nullptr) break;
    rows->add(row, mysql_fetch_lengths(result.get()));
  }
  if (mysql_errno(mysql) != 0) fail();
  isInStatement_ = false;
  NativeAnswer answer{steadySeconds() - start, {}, [rows](const Job&) { return rows->takeSome(); }};
  for (const MYSQL_FIELD& field : fields) answer.columns.emplace_back(field.name);
  return answer;
}

}  // namespace limno
