// Reads the HTTP request out of any client's arguments, so that one rule serves them all.

#include "base/strings.h"
#include "lower/described.h"
#include "lower/escapes.h"

namespace guard {
namespace {

HttpRequest read_url(std::string_view url, std::string_view default_host) {
  const size_t scheme = url.find("://");
  const bool has_scheme = scheme != std::string_view::npos && scheme < url.find_first_of("/?");
  if (!has_scheme && !default_host.empty()) {
    return {.host = std::string(default_host), .path = cat(url.starts_with('/') ? "" : "/", url)};
  }
  url.remove_prefix(has_scheme ? scheme + 3 : 0);
  const std::string_view authority = url.substr(0, url.find_first_of("/?#"));
  const std::string_view host = authority.substr(authority.rfind('@') + 1);
  const std::string_view path = url.substr(authority.size());
  // httpie reads `:9200/x` as this machine.
  return {.host = cat(host.starts_with(':') ? "localhost" : "", to_lower(host)),
          .path = cat(path.starts_with('/') ? "" : "/", path.substr(0, path.find('#')))};
}

// A server that is not known is spelled as the variable that stands for it, whose name often says what it is.
std::string name_server(const Word& url, const Analysis& analysis) {
  const std::string_view text = url.view();
  const size_t hole = find_hole(text);
  if (hole == std::string_view::npos || (hole > 0 && text.find("://") + 3 != hole)) return std::string(text);
  std::string_view written = analysis.text_of(url.span);
  if (!contains(written, '$')) return std::string(text);
  written.remove_prefix(written.find('$'));
  written.remove_prefix(written.starts_with("${") ? 2 : 1);
  const auto end =
      std::find_if(written.begin(), written.end(), [](unsigned char c) { return c != '_' && std::isalnum(c) == 0; });
  if (end == written.begin()) return std::string(text);
  return cat('$', written.substr(0, static_cast<size_t>(end - written.begin())), text.substr(hole + kHoleSize));
}

}  // namespace

void Described::add_requests() {
  for (const compiled::Request* described : each(description_->requests())) {
    if (!holds(described->when())) continue;
    const std::vector<Word> method = select(described->method());
    std::vector<Word> body = select(described->body());
    for (Word& part : body) {
      if (part.view().starts_with('@')) part.text = content_of({part.text.substr(1)});
    }
    for (const Word& url : select(described->url())) {
      const std::string_view host = view(described->host());
      HttpRequest request = read_url(host.empty() ? name_server(url, lowering_.analysis) : url.text.str(), host);
      request.method = !method.empty() ? to_upper(method.back().view()) : body.empty() ? "GET" : "POST";
      request.body = join_words(body).str();
      lowering_.budget.spend_on_bytes(request.body.size());
      invocation_.requests.push_back(std::move(request));
    }
    return;
  }
}

}  // namespace guard
